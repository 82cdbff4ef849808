// Builds each combination in non-decreasing order, so none is reached twice.
// Time: O(n log n), plus one call for each combination whose sum is at most the target, plus
// copying the answers. Space: O(target / smallest candidate) beyond the answer.
class Solution {
 public:
  vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
    sort(candidates.begin(), candidates.end());
    extend(candidates, 0, target);
    return combinations_;
  }

 private:
  void extend(const vector<int>& candidates, size_t first, int missing) {
    if (missing == 0) {
      combinations_.push_back(chosen_);
      return;
    }
    for (size_t index = first; index < candidates.size(); ++index) {
      const int number = candidates[index];
      // The candidates are sorted and positive, so all the later ones would overshoot too.
      if (number > missing) break;

      chosen_.push_back(number);                    // choose
      extend(candidates, index, missing - number);  // explore: the same index may come again
      chosen_.pop_back();                           // undo
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};

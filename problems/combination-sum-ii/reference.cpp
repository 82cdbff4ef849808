// Sorts the candidates, and tries each distinct value once for each place in the combination.
// Time: O(n log n + n * P), where P <= 2^n counts the distinct combinations whose sum is at most
// the target. Space: O(min(n, target)) beyond the answer.
class Solution {
 public:
  vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
    sort(candidates.begin(), candidates.end());
    extend(candidates, 0, target);
    return std::move(combinations_);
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
      // The copy before this one was tried in the same place, and found all that this one could.
      if (index > first && number == candidates[index - 1]) continue;

      chosen_.push_back(number);                        // choose
      extend(candidates, index + 1, missing - number);  // explore
      chosen_.pop_back();                               // undo
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};

// Mistake: a candidate that fits exactly is pruned with those that are too large.
// Verdict: WA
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
      if (candidates[index] >= missing) break;
      chosen_.push_back(candidates[index]);
      extend(candidates, index, missing - candidates[index]);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};

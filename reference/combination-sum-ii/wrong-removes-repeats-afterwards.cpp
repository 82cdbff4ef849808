// Mistake: a set hides the repeated combinations, but the search still makes every one.
// Verdict: TLE
class Solution {
 public:
  vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
    sort(candidates.begin(), candidates.end());
    extend(candidates, 0, target);
    return {combinations_.begin(), combinations_.end()};
  }

 private:
  void extend(const vector<int>& candidates, size_t first, int missing) {
    if (missing == 0) {
      combinations_.insert(chosen_);
      return;
    }
    for (size_t index = first; index < candidates.size(); ++index) {
      if (candidates[index] > missing) break;
      chosen_.push_back(candidates[index]);
      extend(candidates, index + 1, missing - candidates[index]);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  set<vector<int>> combinations_;
};

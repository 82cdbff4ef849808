// Two branches in place of a loop: take the current candidate once more, or leave it for good.
// Time: O(n * P), with P combinations of sum at most the target, plus copying the answers.
// Space: O(n + target) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
    vector<vector<int>> combinations;
    vector<int> chosen;
    function<void(size_t, int)> decide = [&](size_t index, int missing) {
      if (missing == 0) combinations.push_back(chosen);
      if (missing <= 0 || index == candidates.size()) return;
      chosen.push_back(candidates[index]);
      decide(index, missing - candidates[index]);
      chosen.pop_back();
      decide(index + 1, missing);
    };
    decide(0, target);
    return combinations;
  }
};

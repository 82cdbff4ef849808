// No recursion: keeps the combinations for every sum, and admits one candidate at a time, so that
// each combination is built in one order only.
// Time: O(target * (n + P)), with P combinations of sum at most the target. Space: O(target * P).
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> combinationSum(const vector<int>& candidates, int target) {
    vector<vector<vector<int>>> with_sum(target + 1);
    with_sum[0].emplace_back();
    for (const int number : candidates) {
      for (int sum = number; sum <= target; ++sum) {
        for (const vector<int>& shorter : with_sum[sum - number]) {
          with_sum[sum].push_back(shorter);
          with_sum[sum].back().push_back(number);
        }
      }
    }
    return with_sum[target];
  }
};

// Mistake: an odd total + target is halved and rounded, where there is no way at all.
// Verdict: WA
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (abs(target) > total) return 0;
    const int positive = (total + target) / 2;
    vector<int> subsets_with_sum(positive + 1);
    subsets_with_sum[0] = 1;
    for (const int number : nums) {
      for (int sum = positive; sum >= number; --sum) {
        subsets_with_sum[sum] += subsets_with_sum[sum - number];
      }
    }
    return subsets_with_sum[positive];
  }
};

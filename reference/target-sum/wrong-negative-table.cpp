// Mistake: only a target above the total is refused, so the table can get a negative size.
// Verdict: RE
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (target > total || (total + target) % 2 != 0) return 0;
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

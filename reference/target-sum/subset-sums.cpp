// The numbers with a plus must add up to (total + target) / 2, so count the subsets that do.
// Time: O(n * total). Space: O(total).
// Verdict: AC
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (abs(target) > total || (total + target) % 2 != 0) return 0;
    const int positive = (total + target) / 2;
    vector<int> subsets_with_sum(positive + 1);
    subsets_with_sum[0] = 1;
    for (const int number : nums) {
      // Downwards, so that a number joins each subset at most once.
      for (int sum = positive; sum >= number; --sum) {
        subsets_with_sum[sum] += subsets_with_sum[sum - number];
      }
    }
    return subsets_with_sum[positive];
  }
};

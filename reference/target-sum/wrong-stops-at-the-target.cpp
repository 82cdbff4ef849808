// Mistake: a branch counts as soon as it meets the target, with numbers still unsigned.
// Verdict: WA
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) { return count(nums, 0, target); }

 private:
  static int count(const vector<int>& nums, size_t index, int missing) {
    if (missing == 0) return 1;
    if (index == nums.size()) return 0;
    return count(nums, index + 1, missing - nums[index]) +
           count(nums, index + 1, missing + nums[index]);
  }
};

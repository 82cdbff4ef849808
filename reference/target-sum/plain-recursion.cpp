// Tries every choice of signs. With at most 20 numbers that is still quick enough.
// Time: O(2^n). Space: O(n).
// Verdict: AC
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) { return count(nums, 0, target); }

 private:
  static int count(const vector<int>& nums, size_t index, int missing) {
    if (index == nums.size()) return missing == 0 ? 1 : 0;
    return count(nums, index + 1, missing - nums[index]) +
           count(nums, index + 1, missing + nums[index]);
  }
};

// Mistake: a sum above the target is pruned, though a later minus can bring it back.
// Verdict: WA
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) { return count(nums, 0, target); }

 private:
  static int count(const vector<int>& nums, size_t index, int missing) {
    if (missing < 0) return 0;
    if (index == nums.size()) return missing == 0 ? 1 : 0;
    return count(nums, index + 1, missing - nums[index]) +
           count(nums, index + 1, missing + nums[index]);
  }
};

// Mistake: the shortcut for all zeros rules out targets above the total, but not those below.
// Verdict: WA
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (target > total || (total + target) % 2 != 0) return 0;
    return total == 0 ? 1 << nums.size() : ways(nums, 0, target);
  }

 private:
  static int ways(const vector<int>& nums, size_t index, int left) {
    if (index == nums.size()) return left == 0 ? 1 : 0;
    return ways(nums, index + 1, left - nums[index]) + ways(nums, index + 1, left + nums[index]);
  }
};

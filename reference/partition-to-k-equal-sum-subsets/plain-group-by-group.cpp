// Fills one group after another from the unused values, and remembers nothing, so the same values
// are tried in every order.
// Time: O(n * n!) at most. Space: O(n).
// Verdict: AC
// Challenge: TLE
class Solution {
 public:
  bool canPartitionKSubsets(vector<int>& nums, int k) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (total % k != 0) return false;
    target_ = total / k;
    return fill(nums, k, 0);
  }

 private:
  bool fill(const vector<int>& nums, int groups_left, int sum) {
    if (groups_left == 0) return true;
    if (sum == target_) return fill(nums, groups_left - 1, 0);
    for (size_t index = 0; index < nums.size(); ++index) {
      if (used_[index] || sum + nums[index] > target_) continue;
      used_[index] = true;
      if (fill(nums, groups_left, sum + nums[index])) return true;
      used_[index] = false;
    }
    return false;
  }

  int target_ = 0;
  array<bool, 16> used_{};
};

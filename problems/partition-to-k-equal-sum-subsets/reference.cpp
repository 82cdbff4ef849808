// Fills one group after another, and remembers each set of used values that led nowhere.
// Time: O(n * 2^n), as no set is explored twice. Space: O(2^n).
class Solution {
 public:
  bool canPartitionKSubsets(vector<int>& nums, int k) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (total % k != 0) return false;
    target_ = total / k;
    failed_.assign(1U << nums.size(), false);
    return fill(nums, 0);
  }

 private:
  // `sum` is that of the open group.
  bool fill(const vector<int>& nums, int sum) {
    if (used_ == (1U << nums.size()) - 1) return true;
    // The used values fix `sum` too, so the order in which they were taken does not matter.
    if (failed_[used_]) return false;
    for (size_t index = 0; index < nums.size(); ++index) {
      const unsigned bit = 1U << index;
      if (used_ & bit) continue;
      const int new_sum = sum + nums[index];
      // The values are positive, so a group that is over the target stays over it.
      if (new_sum > target_) continue;

      used_ |= bit;                                                   // choose
      if (fill(nums, new_sum == target_ ? 0 : new_sum)) return true;  // explore
      used_ &= ~bit;                                                  // undo
    }
    failed_[used_] = true;
    return false;
  }

  int target_ = 0;
  unsigned used_ = 0;  // Bit i is set while nums[i] is in a group.
  vector<bool> failed_;
};

// Mistake: a value stays marked as used after that choice has failed, so it need
// never join a group.
// Verdict: WA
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
  bool fill(const vector<int>& nums, int sum) {
    if (used_ == (1U << nums.size()) - 1) return true;
    if (failed_[used_]) return false;
    for (size_t index = 0; index < nums.size(); ++index) {
      const unsigned bit = 1U << index;
      if (used_ & bit) continue;
      const int new_sum = sum + nums[index];
      if (new_sum > target_) continue;

      used_ |= bit;
      if (fill(nums, new_sum == target_ ? 0 : new_sum)) return true;
    }
    failed_[used_] = true;
    return false;
  }

  int target_ = 0;
  unsigned used_ = 0;
  vector<bool> failed_;
};

// Mistake: a finished group is never reopened, though it may hold values that another group needs.
// Verdict: WA
class Solution {
 public:
  bool canPartitionKSubsets(vector<int>& nums, int k) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (total % k != 0) return false;
    sort(nums.begin(), nums.end(), greater<>());
    for (int group = 0; group < k; ++group) {
      if (!take(nums, 0, total / k)) return false;
    }
    return true;
  }

 private:
  bool take(const vector<int>& values, size_t first, int missing) {
    if (missing == 0) return true;
    for (size_t index = first; index < values.size(); ++index) {
      if (used_[index] || values[index] > missing) continue;
      used_[index] = true;
      if (take(values, index + 1, missing - values[index])) return true;
      used_[index] = false;
    }
    return false;
  }

  array<bool, 16> used_{};
};

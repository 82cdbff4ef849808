// Mistake: the total need not be a multiple of k, so more than k groups can be filled.
// Verdict: WA
class Solution {
 public:
  bool canPartitionKSubsets(vector<int>& nums, int k) {
    const int goal = accumulate(nums.begin(), nums.end(), 0) / k;
    vector<int> open_sum(size_t{1} << nums.size(), -1);
    open_sum[0] = 0;
    for (size_t used = 0; used < open_sum.size(); ++used) {
      for (size_t index = 0; index < nums.size() && open_sum[used] >= 0; ++index) {
        const int sum = open_sum[used] + nums[index];
        if ((used >> index & 1) == 0 && sum <= goal) open_sum[used | 1U << index] = sum % goal;
      }
    }
    return open_sum.back() == 0;
  }
};

// Mistake: the search gives up after 100,000 steps, and takes that for a no.
// Verdict: WA
class Solution {
 public:
  bool canPartitionKSubsets(vector<int>& nums, int k) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (total % k != 0) return false;
    sort(nums.rbegin(), nums.rend());
    sums_.assign(k, 0);
    return place(nums, 0, total / k);
  }

 private:
  bool place(const vector<int>& nums, size_t index, int goal) {
    if (index == nums.size()) return true;
    if (++steps_ > 100'000) return false;
    for (int& sum : sums_) {
      if (sum + nums[index] > goal) continue;
      sum += nums[index];
      if (place(nums, index + 1, goal)) return true;
      sum -= nums[index];
      if (sum == 0) break;
    }
    return false;
  }

  vector<int> sums_;
  int steps_ = 0;
};

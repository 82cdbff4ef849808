// Mistake: k subsets with the right sum are taken for a partition, though they may share elements.
// Verdict: WA
class Solution {
 public:
  bool canPartitionKSubsets(vector<int>& nums, int k) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (total % k != 0) return false;
    return count_ways(nums, 0, total / k) >= k;
  }

 private:
  static int count_ways(const vector<int>& values, size_t index, int missing) {
    if (missing == 0) return 1;
    if (missing < 0 || index == values.size()) return 0;
    return count_ways(values, index + 1, missing - values[index]) +
           count_ways(values, index + 1, missing);
  }
};

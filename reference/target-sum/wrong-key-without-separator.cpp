// Mistake: the index 1 with the sum 10 has the same key as the index 11 with the sum 0.
// Verdict: WA
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) { return ways(nums, 0, 0, target); }

 private:
  int ways(const vector<int>& nums, size_t index, int sum, int target) {
    if (index == nums.size()) return sum == target ? 1 : 0;
    const string key = to_string(index) + to_string(sum);
    if (const auto known = memo_.find(key); known != memo_.end()) return known->second;
    const int added = ways(nums, index + 1, sum + nums[index], target);
    return memo_[key] = added + ways(nums, index + 1, sum - nums[index], target);
  }

  unordered_map<string, int> memo_;
};

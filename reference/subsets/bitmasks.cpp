// No recursion: counts from 0 to 2^n - 1, and reads bit i as "nums[i] is in".
// Time: O(n * 2^n). Space: O(1) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    vector<vector<int>> all(1U << nums.size());
    for (size_t mask = 0; mask < all.size(); ++mask) {
      for (size_t index = 0; index < nums.size(); ++index) {
        if ((mask >> index) & 1) all[mask].push_back(nums[index]);
      }
    }
    return all;
  }
};

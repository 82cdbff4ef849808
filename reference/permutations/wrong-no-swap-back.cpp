// Mistake: the swap is not undone, so the loop goes on over values that have moved.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> permute(vector<int>& nums) {
    vector<vector<int>> permutations;
    settle(nums, 0, permutations);
    return permutations;
  }

 private:
  static void settle(vector<int>& nums, size_t place, vector<vector<int>>& permutations) {
    if (place == nums.size()) {
      permutations.push_back(nums);
      return;
    }
    for (size_t other = place; other < nums.size(); ++other) {
      swap(nums[place], nums[other]);
      settle(nums, place + 1, permutations);
    }
  }
};

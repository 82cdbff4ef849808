// Mistake: swaps disturb the sorted order, so comparing neighbours no longer finds every repeat.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    settle(nums, 0);
    return permutations_;
  }

 private:
  void settle(vector<int>& nums, size_t place) {
    if (place == nums.size()) {
      permutations_.push_back(nums);
      return;
    }
    for (size_t other = place; other < nums.size(); ++other) {
      if (other > place && (nums[other] == nums[other - 1] || nums[other] == nums[place])) continue;
      swap(nums[place], nums[other]);
      settle(nums, place + 1);
      swap(nums[place], nums[other]);
    }
  }

  vector<vector<int>> permutations_;
};

// Sorts, and uses the copies of a value from left to right, so no ordering is reached twice.
// Time: O(n * n!) at most. Space: O(n) beyond the answer.
class Solution {
 public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    used_.assign(nums.size(), false);
    extend(nums);
    return std::move(permutations_);
  }

 private:
  void extend(const vector<int>& nums) {
    if (ordering_.size() == nums.size()) {
      permutations_.push_back(ordering_);
      return;
    }
    for (size_t index = 0; index < nums.size(); ++index) {
      if (used_[index]) continue;
      // An equal value on the left is still free, so this place has already tried that value.
      if (index > 0 && nums[index] == nums[index - 1] && !used_[index - 1]) continue;

      used_[index] = true;  // choose
      ordering_.push_back(nums[index]);
      extend(nums);          // explore
      ordering_.pop_back();  // undo
      used_[index] = false;
    }
  }

  vector<bool> used_;
  vector<int> ordering_;
  vector<vector<int>> permutations_;
};

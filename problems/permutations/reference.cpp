// Fills the places from left to right, each with any value that is not yet in use.
// Time: O(n * n!), the size of the answer. Space: O(n) beyond the answer.
class Solution {
 public:
  vector<vector<int>> permute(vector<int>& nums) {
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

// Mistake: equal neighbours are skipped, but without a sort equal values need not be neighbours.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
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
      if (index > 0 && nums[index] == nums[index - 1] && !used_[index - 1]) continue;

      used_[index] = true;
      ordering_.push_back(nums[index]);
      extend(nums);
      ordering_.pop_back();
      used_[index] = false;
    }
  }

  vector<bool> used_;
  vector<int> ordering_;
  vector<vector<int>> permutations_;
};

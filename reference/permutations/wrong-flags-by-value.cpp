// Mistake: the flags are indexed by value, and a value may be negative.
// Verdict: RE
class Solution {
 public:
  vector<vector<int>> permute(vector<int>& nums) {
    used_.assign(21, 0);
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
      if (used_[nums[index]]) continue;

      used_[nums[index]] = 1;
      ordering_.push_back(nums[index]);
      extend(nums);
      ordering_.pop_back();
      used_[nums[index]] = 0;
    }
  }

  vector<int> used_;
  vector<int> ordering_;
  vector<vector<int>> permutations_;
};

// Mistake: a used value is overwritten with 0, which may also be a real value.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> permute(vector<int>& nums) {
    extend(nums);
    return std::move(permutations_);
  }

 private:
  void extend(vector<int>& nums) {
    if (ordering_.size() == nums.size()) {
      permutations_.push_back(ordering_);
      return;
    }
    for (size_t index = 0; index < nums.size(); ++index) {
      const int value = nums[index];
      if (value == 0) continue;

      nums[index] = 0;
      ordering_.push_back(value);
      extend(nums);
      ordering_.pop_back();
      nums[index] = value;
    }
  }

  vector<int> ordering_;
  vector<vector<int>> permutations_;
};

// Mistake: -1 stands for "nothing tried yet", and may also be a real value.
// Verdict: WA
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
    int last_tried = -1;
    for (size_t index = 0; index < nums.size(); ++index) {
      if (used_[index]) continue;
      if (nums[index] == last_tried) continue;
      last_tried = nums[index];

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

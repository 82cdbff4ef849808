// Mistake: 0 marks a value that is left out, but 0 can be a real value.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    decide(nums, 0);
    return subsets_;
  }

 private:
  void decide(vector<int>& nums, size_t index) {
    if (index == nums.size()) {
      subsets_.push_back(nums);
      erase(subsets_.back(), 0);
      return;
    }
    decide(nums, index + 1);
    const int value = nums[index];
    nums[index] = 0;
    decide(nums, index + 1);
    nums[index] = value;
  }

  vector<vector<int>> subsets_;
};

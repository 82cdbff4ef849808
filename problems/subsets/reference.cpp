// Grows a subset from left to right, so each is reached once and every call records one.
// Time: O(n * 2^n), the size of the answer. Space: O(n) beyond the answer.
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    extend(nums, 0);
    return std::move(subsets_);
  }

 private:
  void extend(const vector<int>& nums, size_t first) {
    subsets_.push_back(chosen_);
    for (size_t index = first; index < nums.size(); ++index) {
      chosen_.push_back(nums[index]);  // choose
      extend(nums, index + 1);         // explore
      chosen_.pop_back();              // undo
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};

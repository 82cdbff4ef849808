// Mistake: the next call starts after `first` instead of after the value just chosen.
// Verdict: WA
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
      chosen_.push_back(nums[index]);
      extend(nums, first + 1);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};

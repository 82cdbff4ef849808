// Mistake: a chosen value is never taken back, so later branches start from a stale list.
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
      extend(nums, index + 1);
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};

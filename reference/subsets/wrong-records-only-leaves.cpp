// Mistake: the loop style is given the base case of take-or-skip, so only the subsets that end with
// the last value are recorded.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    extend(nums, 0);
    return std::move(subsets_);
  }

 private:
  void extend(const vector<int>& nums, size_t first) {
    if (first == nums.size()) subsets_.push_back(chosen_);
    for (size_t index = first; index < nums.size(); ++index) {
      chosen_.push_back(nums[index]);
      extend(nums, index + 1);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};

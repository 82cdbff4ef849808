// Mistake: `index > 0` in place of `index > first` also forbids a second copy within one subset.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> subsetsWithDup(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    extend(nums, 0);
    return std::move(subsets_);
  }

 private:
  void extend(const vector<int>& values, size_t first) {
    subsets_.push_back(chosen_);
    for (size_t index = first; index < values.size(); ++index) {
      if (index > 0 && values[index] == values[index - 1]) continue;

      chosen_.push_back(values[index]);
      extend(values, index + 1);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};

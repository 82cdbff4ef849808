// Mistake: -1 stands for "no value tried yet", but -1 can be a real value.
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
    int previous = -1;
    for (size_t index = first; index < values.size(); ++index) {
      if (values[index] == previous) continue;
      previous = values[index];

      chosen_.push_back(values[index]);
      extend(values, index + 1);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};

// Sorts, so that equal values are neighbours, and tries each value once in each place.
// Time: O(n * 2^n). Space: O(n) beyond the answer.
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
      // The copy before this one was tried in the same place, and reached all that this one could.
      if (index > first && values[index] == values[index - 1]) continue;

      chosen_.push_back(values[index]);  // choose
      extend(values, index + 1);         // explore
      chosen_.pop_back();                // undo
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};

// Mistake: there are 201 values from -100 to 100, and the table has room for 200.
// Verdict: RE
class Solution {
 public:
  vector<vector<int>> findSubsequences(vector<int>& nums) {
    extend(nums, 0);
    return std::move(subsequences_);
  }

 private:
  void extend(const vector<int>& nums, size_t first) {
    if (chosen_.size() >= 2) subsequences_.push_back(chosen_);
    array<bool, 200> tried{};
    for (size_t index = first; index < nums.size(); ++index) {
      if (!chosen_.empty() && nums[index] < chosen_.back()) continue;
      if (tried[nums[index] + 100]) continue;
      tried[nums[index] + 100] = true;

      chosen_.push_back(nums[index]);
      extend(nums, index + 1);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsequences_;
};

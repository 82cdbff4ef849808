// Mistake: only equal neighbours are skipped, which is enough only in a sorted array.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> findSubsequences(vector<int>& nums) {
    extend(nums, 0);
    return std::move(subsequences_);
  }

 private:
  void extend(const vector<int>& nums, size_t first) {
    if (chosen_.size() >= 2) subsequences_.push_back(chosen_);
    for (size_t index = first; index < nums.size(); ++index) {
      if (!chosen_.empty() && nums[index] < chosen_.back()) continue;
      if (index > first && nums[index] == nums[index - 1]) continue;

      chosen_.push_back(nums[index]);
      extend(nums, index + 1);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsequences_;
};

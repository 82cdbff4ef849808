// Mistake: sorting makes subsequences that nums does not have.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> findSubsequences(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    extend(nums, 0);
    return std::move(subsequences_);
  }

 private:
  void extend(const vector<int>& nums, size_t first) {
    if (chosen_.size() >= 2) subsequences_.push_back(chosen_);
    for (size_t index = first; index < nums.size(); ++index) {
      if (!chosen_.empty() && nums[index] < chosen_.back()) continue;
      if (already_tried(nums, first, index)) continue;

      chosen_.push_back(nums[index]);
      extend(nums, index + 1);
      chosen_.pop_back();
    }
  }

  static bool already_tried(const vector<int>& nums, size_t first, size_t index) {
    for (size_t earlier = first; earlier < index; ++earlier) {
      if (nums[earlier] == nums[index]) return true;
    }
    return false;
  }

  vector<int> chosen_;
  vector<vector<int>> subsequences_;
};

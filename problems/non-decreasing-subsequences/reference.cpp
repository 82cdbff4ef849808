// Grows a subsequence from left to right. Sorting would change the answer, so repeats are avoided
// by taking only the earliest copy of each value that is still ahead.
// Time: O(n * 2^n). Space: O(n) beyond the answer.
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
      // No later value can mend a fall.
      if (!chosen_.empty() && nums[index] < chosen_.back()) continue;
      // An earlier copy was tried in the same place, and reached all that this one could.
      if (already_tried(nums, first, index)) continue;

      chosen_.push_back(nums[index]);  // choose
      extend(nums, index + 1);         // explore
      chosen_.pop_back();              // undo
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

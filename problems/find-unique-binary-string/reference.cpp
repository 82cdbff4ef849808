// Makes the strings in increasing order, and stops at the first that is free. Only n are taken, so
// it looks up n + 1 of the 2^n at most. Time: O(n^3). Space: O(n).
class Solution {
 public:
  string findDifferentBinaryString(vector<string>& nums) {
    extend(nums);
    return candidate_;
  }

 private:
  bool extend(const vector<string>& nums) {
    if (candidate_.size() == nums.size()) {
      return find(nums.begin(), nums.end(), candidate_) == nums.end();
    }
    for (const char bit : {'0', '1'}) {
      candidate_.push_back(bit);      // choose
      if (extend(nums)) return true;  // explore
      candidate_.pop_back();          // undo
    }
    return false;
  }

  string candidate_;
};

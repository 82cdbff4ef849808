// Mistake: binary_search needs sorted input, and misses strings that are there.
// Verdict: WA
class Solution {
 public:
  string findDifferentBinaryString(vector<string>& nums) {
    extend(nums);
    return candidate_;
  }

 private:
  bool extend(const vector<string>& nums) {
    if (candidate_.size() == nums.size()) {
      return !binary_search(nums.begin(), nums.end(), candidate_);
    }
    for (const char bit : {'0', '1'}) {
      candidate_.push_back(bit);
      if (extend(nums)) return true;
      candidate_.pop_back();
    }
    return false;
  }

  string candidate_;
};

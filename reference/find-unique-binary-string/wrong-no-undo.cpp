// Mistake: a character is never removed, so the candidate outgrows n after the first miss.
// Verdict: WA
class Solution {
 public:
  string findDifferentBinaryString(vector<string>& nums) {
    extend(nums);
    return candidate_;
  }

 private:
  bool extend(const vector<string>& nums) {
    if (candidate_.size() >= nums.size()) {
      return find(nums.begin(), nums.end(), candidate_) == nums.end();
    }
    for (const char bit : {'0', '1'}) {
      candidate_.push_back(bit);
      if (extend(nums)) return true;
    }
    return false;
  }

  string candidate_;
};

// Mistake: the complement differs from the first string, but may equal another.
// Verdict: WA
class Solution {
 public:
  string findDifferentBinaryString(vector<string>& nums) {
    string different = nums[0];
    for (char& bit : different) bit = bit == '0' ? '1' : '0';
    return different;
  }
};

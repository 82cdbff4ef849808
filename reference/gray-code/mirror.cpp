// A Gray code followed by its mirror image with a new bit set is a Gray code too. The bits may be
// added in any order; here the highest comes first. Time: O(2^n). Space: O(1) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<int> grayCode(int n) {
    vector<int> codes{0};
    for (int bit = n - 1; bit >= 0; --bit) {
      for (int index = static_cast<int>(codes.size()) - 1; index >= 0; --index) {
        codes.push_back(codes[index] | 1 << bit);
      }
    }
    return codes;
  }
};

// Mistake: the second half repeats the first in the same direction, so the seam changes too much.
// Verdict: WA
class Solution {
 public:
  vector<int> grayCode(int n) {
    vector<int> codes{0};
    for (int bit = n - 1; bit >= 0; --bit) {
      const size_t half = codes.size();
      for (size_t index = 0; index < half; ++index) {
        codes.push_back(codes[index] | 1 << bit);
      }
    }
    return codes;
  }
};

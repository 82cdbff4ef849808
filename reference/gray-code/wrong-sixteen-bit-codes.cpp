// Mistake: a short has 16 bits, but one of them is the sign.
// Verdict: WA
class Solution {
 public:
  vector<int> grayCode(int n) {
    vector<int> codes(1 << n);
    for (int index = 0; index < 1 << n; ++index)
      codes[index] = static_cast<short>(index ^ (index >> 1));
    return codes;
  }
};

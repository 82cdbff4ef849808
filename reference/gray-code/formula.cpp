// Adding 1 flips a run of low bits. Xor with the number shifted right cancels all of that run but
// its top. Time: O(2^n). Space: O(1) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<int> grayCode(int n) {
    vector<int> codes(1 << n);
    for (int index = 0; index < 1 << n; ++index) codes[index] = index ^ (index >> 1);
    return codes;
  }
};

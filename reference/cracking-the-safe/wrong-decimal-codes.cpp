// Mistake: the table has room for 4,096 codes, but they are read in base 10 and reach 7777.
// Verdict: RE
class Solution {
 public:
  string crackSafe(int n, int k) {
    for (int place = 0; place < n; ++place) codes_ *= k;
    for (int place = 0; place < n; ++place) modulus_ *= 10;
    tried_[0] = true;
    presses_.assign(n, '0');
    extend(0, codes_ - 1, k);
    return presses_;
  }

 private:
  bool extend(int code, int untried, int k) {
    if (untried == 0) return true;
    for (int digit = k - 1; digit >= 0; --digit) {
      const int next_code = (code * 10 + digit) % modulus_;
      if (tried_[next_code]) continue;

      tried_[next_code] = true;
      presses_.push_back(static_cast<char>('0' + digit));
      if (extend(next_code, untried - 1, k)) return true;
      presses_.pop_back();
      tried_[next_code] = false;
    }
    return false;
  }

  int codes_ = 1;
  int modulus_ = 1;
  array<bool, 4096> tried_{};
  string presses_;
};

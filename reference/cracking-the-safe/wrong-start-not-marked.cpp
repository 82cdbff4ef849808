// Mistake: the first code is not marked as tried, so it is tried again and a press is wasted.
// Verdict: WA
class Solution {
 public:
  string crackSafe(int n, int k) {
    for (int place = 0; place < n; ++place) codes_ *= k;
    tried_.assign(codes_, false);
    presses_.assign(n, '0');
    extend(0, codes_, k);
    return presses_;
  }

 private:
  bool extend(int code, int untried, int k) {
    if (untried == 0) return true;
    for (int digit = k - 1; digit >= 0; --digit) {
      const int next_code = (code * k + digit) % codes_;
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
  vector<bool> tried_;
  string presses_;
};

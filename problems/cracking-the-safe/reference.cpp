// Starts from n zeros, and makes every further press try a new code. Taking the largest digit first
// saves the way back to all zeros for last, and so never meets a dead end.
// Time: O(k * k^n). Space: O(k^n).
class Solution {
 public:
  string crackSafe(int n, int k) {
    for (int place = 0; place < n; ++place) codes_ *= k;
    tried_.assign(codes_, false);
    tried_[0] = true;
    presses_.assign(n, '0');
    extend(0, codes_ - 1, k);
    return presses_;
  }

 private:
  // `code` is the last n presses, read as a number in base k.
  bool extend(int code, int untried, int k) {
    if (untried == 0) return true;
    for (int digit = k - 1; digit >= 0; --digit) {
      const int next_code = (code * k + digit) % codes_;
      // A string that wastes no press always exists, so one that repeats a code is not shortest.
      if (tried_[next_code]) continue;

      tried_[next_code] = true;  // choose
      presses_.push_back(static_cast<char>('0' + digit));
      if (extend(next_code, untried - 1, k)) return true;  // explore
      presses_.pop_back();                                 // undo
      tried_[next_code] = false;
    }
    return false;
  }

  int codes_ = 1;
  vector<bool> tried_;
  string presses_;
};

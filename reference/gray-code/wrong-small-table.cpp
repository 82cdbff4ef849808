// Mistake: the table has room for 15 bits, not 16.
// Verdict: RE
class Solution {
 public:
  vector<int> grayCode(int n) {
    used_[0] = 1;
    codes_.push_back(0);
    extend(0, n);
    return std::move(codes_);
  }

 private:
  bool extend(int last, int n) {
    if (ssize(codes_) == 1 << n) return has_single_bit(static_cast<unsigned>(last));

    for (int bit = 0; bit < n; ++bit) {
      const int code = last ^ (1 << bit);
      if (used_[code]) continue;

      used_[code] = 1;
      codes_.push_back(code);
      if (extend(code, n)) return true;
      codes_.pop_back();
      used_[code] = 0;
    }
    return false;
  }

  array<char, 1 << 15> used_{};
  vector<int> codes_;
};

// Mistake: 0 is not marked as used, so the walk steps back onto it.
// Verdict: WA
class Solution {
 public:
  vector<int> grayCode(int n) {
    used_.assign(1 << n, 0);
    codes_.push_back(0);
    extend(0, n);
    return std::move(codes_);
  }

 private:
  bool extend(int last, int n) {
    if (codes_.size() == used_.size()) return true;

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

  vector<char> used_;
  vector<int> codes_;
};

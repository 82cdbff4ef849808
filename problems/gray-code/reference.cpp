// Walks from 0 by flipping one bit at a time. Trying the bits in the same order at every step
// happens never to meet a dead end, so the undo never runs.
// Time: O(n * 2^n). Space: O(2^n), with one call on the stack for each number.
class Solution {
 public:
  vector<int> grayCode(int n) {
    used_.assign(1 << n, 0);
    used_[0] = 1;
    codes_.push_back(0);
    extend(0, n);
    return std::move(codes_);
  }

 private:
  bool extend(int last, int n) {
    // The ring closes if the last number is one bit away from 0.
    if (codes_.size() == used_.size()) return has_single_bit(static_cast<unsigned>(last));

    for (int bit = 0; bit < n; ++bit) {
      const int code = last ^ (1 << bit);
      if (used_[code]) continue;

      used_[code] = 1;  // choose
      codes_.push_back(code);
      if (extend(code, n)) return true;  // explore
      codes_.pop_back();                 // undo
      used_[code] = 0;
    }
    return false;
  }

  vector<char> used_;
  vector<int> codes_;
};

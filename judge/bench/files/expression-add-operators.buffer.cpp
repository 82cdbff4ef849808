#include <cstdint>

class Solution {
  char buf_[24];
  string digits_;
  int64_t target_;
  vector<string> out_;

  // The value so far is sum + factor * (the operand that starts at pos).
  void Operand(size_t pos, int len, int64_t sum, int64_t factor) {
    int64_t value = 0;
    for (size_t i = pos; i < digits_.size(); ++i) {
      value = value * 10 + (digits_[i] - '0');
      buf_[len++] = digits_[i];
      const int64_t term = factor * value;
      if (i + 1 == digits_.size()) {
        if (sum + term == target_) out_.emplace_back(buf_, len);
        return;
      }
      buf_[len] = '+';
      Operand(i + 1, len + 1, sum + term, 1);
      buf_[len] = '-';
      Operand(i + 1, len + 1, sum + term, -1);
      buf_[len] = '*';
      Operand(i + 1, len + 1, sum, term);
      if (value == 0) return;
    }
  }

 public:
  vector<string> addOperators(string num, int target) {
    digits_ = num;
    target_ = target;
    Operand(0, 0, 0, 1);
    return out_;
  }
};

// Mistake: the buffer holds the 16 brackets of n = 8, but not the terminator after them.
// Verdict: RE
class Solution {
 public:
  vector<string> generateParenthesis(int n) {
    extend(0, 0, n);
    return balanced_;
  }

 private:
  void extend(int opened, int closed, int pairs) {
    if (opened + closed == 2 * pairs) {
      written_[2 * pairs] = '\0';
      balanced_.emplace_back(written_.data());
      return;
    }
    if (opened < pairs) {
      written_[opened + closed] = '(';
      extend(opened + 1, closed, pairs);
    }
    if (closed < opened) {
      written_[opened + closed] = ')';
      extend(opened, closed + 1, pairs);
    }
  }

  array<char, 16> written_{};
  vector<string> balanced_;
};

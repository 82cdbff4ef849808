// Mistake: it makes n of each bracket, but lets a ')' come before its '('.
// Verdict: WA
class Solution {
 public:
  vector<string> generateParenthesis(int n) {
    extend(0, 0, n);
    return balanced_;
  }

 private:
  void extend(int opened, int closed, int pairs) {
    if (opened + closed == 2 * pairs) {
      balanced_.push_back(written_);
      return;
    }
    if (opened < pairs) {
      written_.push_back('(');
      extend(opened + 1, closed, pairs);
      written_.pop_back();
    }
    if (closed < pairs) {
      written_.push_back(')');
      extend(opened, closed + 1, pairs);
      written_.pop_back();
    }
  }

  string written_;
  vector<string> balanced_;
};

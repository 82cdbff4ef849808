// Writes from left to right, and adds a bracket only if the string can still end up balanced.
// Time: O(n * Catalan(n)), the size of the answer. Space: O(n) beyond the answer.
class Solution {
 public:
  vector<string> generateParenthesis(int n) {
    extend(0, 0, n);
    return balanced_;
  }

 private:
  void extend(int opened, int closed, int pairs) {
    if (closed == pairs) {
      balanced_.push_back(written_);
      return;
    }
    if (opened < pairs) {
      written_.push_back('(');            // choose
      extend(opened + 1, closed, pairs);  // explore
      written_.pop_back();                // undo
    }
    // Nothing written later can repair a ')' that had no '(' to close.
    if (closed < opened) {
      written_.push_back(')');
      extend(opened, closed + 1, pairs);
      written_.pop_back();
    }
  }

  string written_;
  vector<string> balanced_;
};

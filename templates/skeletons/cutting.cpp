// Skeleton: cut a string into pieces that each keep a rule.
// As it stands, a piece has one or two characters. Change the lines marked "Adapt".
// Explained by `judge show guide/cutting`.
class Solution {
 public:
  vector<vector<string>> solve(const string& text) {
    cut(text, 0);
    return answers_;
  }

 private:
  // Everything before `start` is already in pieces_.
  void cut(const string& text, size_t start) {
    if (start == text.size()) {
      // Adapt: must the pieces also keep a rule together, such as their number?
      answers_.push_back(pieces_);
      return;
    }
    for (size_t end = start + 1; end <= text.size(); ++end) {
      const string piece = text.substr(start, end - start);
      // Adapt: `break` instead if no longer piece can be allowed either.
      if (!is_allowed(piece)) continue;

      pieces_.push_back(piece);  // choose
      cut(text, end);            // explore
      pieces_.pop_back();        // undo
    }
  }

  // Adapt: the rule for one piece.
  static bool is_allowed(const string& piece) { return piece.size() <= 2; }

  vector<string> pieces_;
  vector<vector<string>> answers_;
};

// Counts how many of each parenthesis must go, then keeps or removes each within those budgets.
// Time: O(n * 2^p) at most, for p parentheses. Space: O(n) beyond the answer.
class Solution {
 public:
  vector<string> removeInvalidParentheses(string s) {
    for (const char symbol : s) {
      if (symbol == '(') {
        ++extra_open_;
      } else if (symbol == ')' && extra_open_ > 0) {
        --extra_open_;
      } else if (symbol == ')') {
        ++extra_close_;
      }
    }
    decide(s, 0, 0, false);
    return std::move(results_);
  }

 private:
  // `open` counts the kept '(' that are not closed yet.
  void decide(const string& s, size_t index, int open, bool removed_previous) {
    // Nothing that comes later can match a ')' that had nothing to close.
    if (open < 0) return;
    if (index == s.size()) {
      if (open == 0) results_.push_back(kept_);
      return;
    }
    const char symbol = s[index];
    const int step = symbol == '(' ? 1 : symbol == ')' ? -1 : 0;

    // The budgets are the fewest removals that work, so a branch that exceeds one is no answer.
    int& budget = symbol == '(' ? extra_open_ : extra_close_;
    if (step != 0 && budget > 0) {
      --budget;                          // choose
      decide(s, index + 1, open, true);  // explore
      ++budget;                          // undo
    }

    // Keeping the previous copy and removing this one gives the same string, in another branch.
    if (removed_previous && symbol == s[index - 1]) return;
    kept_.push_back(symbol);                   // choose
    decide(s, index + 1, open + step, false);  // explore
    kept_.pop_back();                          // undo
  }

  int extra_open_ = 0;
  int extra_close_ = 0;
  string kept_;
  vector<string> results_;
};

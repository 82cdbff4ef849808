// Mistake: equal neighbours are removed in turn, so the same string is listed several times.
// Verdict: WA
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
    decide(s, 0, 0);
    return std::move(results_);
  }

 private:
  void decide(const string& s, size_t index, int open) {
    if (open < 0) return;
    if (index == s.size()) {
      if (open == 0) results_.push_back(kept_);
      return;
    }
    const char symbol = s[index];
    const int step = symbol == '(' ? 1 : symbol == ')' ? -1 : 0;

    int& budget = symbol == '(' ? extra_open_ : extra_close_;
    if (step != 0 && budget > 0) {
      --budget;
      decide(s, index + 1, open);
      ++budget;
    }

    kept_.push_back(symbol);
    decide(s, index + 1, open + step);
    kept_.pop_back();
  }

  int extra_open_ = 0;
  int extra_close_ = 0;
  string kept_;
  vector<string> results_;
};

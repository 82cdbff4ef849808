// Mistake: every balanced string is kept, however many removals it took.
// Verdict: WA
class Solution {
 public:
  vector<string> removeInvalidParentheses(string s) {
    extend(s, 0, 0);
    return {balanced_.begin(), balanced_.end()};
  }

 private:
  void extend(const string& s, size_t index, int depth) {
    if (depth < 0) return;
    if (index == s.size()) {
      if (depth == 0) record();
      return;
    }
    const int change = (s[index] == '(') - (s[index] == ')');
    kept_.push_back(s[index]);
    extend(s, index + 1, depth + change);
    kept_.pop_back();
    if (change != 0) extend(s, index + 1, depth);
  }

  void record() { balanced_.insert(kept_); }

  string kept_;
  set<string> balanced_;
};

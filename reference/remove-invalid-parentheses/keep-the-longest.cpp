// Tries keeping and removing every parenthesis, without counting first. A set holds the longest
// balanced strings so far.
// Time: O(n * 2^p), for p parentheses. Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<string> removeInvalidParentheses(string s) {
    extend(s, 0, 0);
    return {longest_.begin(), longest_.end()};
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

  void record() {
    if (kept_.size() < best_length_) return;
    if (kept_.size() > best_length_) longest_.clear();
    best_length_ = kept_.size();
    longest_.insert(kept_);
  }

  string kept_;
  size_t best_length_ = 0;
  set<string> longest_;
};

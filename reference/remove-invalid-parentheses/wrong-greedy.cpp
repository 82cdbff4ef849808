// Mistake: a stack removes just the parentheses that it leaves unmatched, which gives one of the
// results only.
// Verdict: WA
class Solution {
 public:
  vector<string> removeInvalidParentheses(string s) {
    string kept;
    vector<size_t> unclosed;
    for (const char symbol : s) {
      if (symbol == '(') unclosed.push_back(kept.size());
      if (symbol == ')') {
        if (unclosed.empty()) continue;
        unclosed.pop_back();
      }
      kept += symbol;
    }
    for (; !unclosed.empty(); unclosed.pop_back()) kept.erase(unclosed.back(), 1);
    return {kept};
  }
};

// Mistake: a new pair goes around, before or after a string, which never makes "(())(())".
// Verdict: WA
class Solution {
 public:
  vector<string> generateParenthesis(int n) {
    if (n == 1) return {"()"};
    set<string> balanced;
    for (const string& shorter : generateParenthesis(n - 1)) {
      balanced.insert({"(" + shorter + ")", "()" + shorter, shorter + "()"});
    }
    return {balanced.begin(), balanced.end()};
  }
};

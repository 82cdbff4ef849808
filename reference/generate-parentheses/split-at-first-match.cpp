// Every balanced string is "(" + inside + ")" + after in exactly one way, where both parts are
// balanced and shorter. So build the lists for 0, 1, ..., n pairs in turn.
// Time: O(n * Catalan(n)). Space: O(n * Catalan(n)).
// Verdict: AC
class Solution {
 public:
  vector<string> generateParenthesis(int n) {
    vector<vector<string>> with_pairs(n + 1);
    with_pairs[0] = {""};
    for (int pairs = 1; pairs <= n; ++pairs) {
      for (int enclosed = 0; enclosed < pairs; ++enclosed) {
        for (const string& inside : with_pairs[enclosed]) {
          for (const string& after : with_pairs[pairs - 1 - enclosed]) {
            with_pairs[pairs].push_back("(" + inside + ")" + after);
          }
        }
      }
    }
    return with_pairs[n];
  }
};

class Solution {
 public:
  vector<string> generateParenthesis(int n) {
    // Every balanced string is "(" + inner + ")" + tail.
    vector<vector<string>> table(n + 1);
    table[0] = {""};
    for (int pairs = 1; pairs <= n; ++pairs)
      for (int inside = 0; inside < pairs; ++inside)
        for (const string& inner : table[inside])
          for (const string& tail : table[pairs - 1 - inside])
            table[pairs].push_back('(' + inner + ')' + tail);
    return table[n];
  }
};

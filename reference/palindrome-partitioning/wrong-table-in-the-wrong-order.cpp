// Mistake: the table is filled from the left, so each row reads one that is still empty.
// Verdict: WA
class Solution {
 public:
  vector<vector<string>> partition(string s) {
    const int n = s.size();
    vector<vector<bool>> palindrome(n, vector<bool>(n));
    for (int left = 0; left < n; ++left) {
      for (int right = left; right < n; ++right) {
        palindrome[left][right] =
            s[left] == s[right] && (right - left < 2 || palindrome[left + 1][right - 1]);
      }
    }
    vector<vector<string>> all;
    vector<string> pieces;
    const auto cut = [&](const auto& self, int left) -> void {
      if (left == n) all.push_back(pieces);
      for (int right = left; right < n; ++right) {
        if (!palindrome[left][right]) continue;
        pieces.push_back(s.substr(left, right - left + 1));
        self(self, right + 1);
        pieces.pop_back();
      }
    };
    cut(cut, 0);
    return all;
  }
};

// Works out once which substrings are palindromes, so that each test in the search is one look-up.
// Time: O(n * 2^n), for copying the answers. Space: O(n^2) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<string>> partition(string s) {
    const int n = s.size();
    vector<vector<bool>> palindrome(n, vector<bool>(n));
    // From the right, because each row reads the one below it.
    for (int left = n - 1; left >= 0; --left) {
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

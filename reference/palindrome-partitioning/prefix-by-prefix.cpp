// No recursion: a way to cut a prefix is a way to cut a shorter prefix, followed by a palindrome.
// Time: O(n * 2^n). Space: O(n * 2^n).
// Verdict: AC
class Solution {
 public:
  vector<vector<string>> partition(string s) {
    vector<vector<vector<string>>> ways(s.size() + 1);
    ways[0].emplace_back();
    for (size_t length = 1; length <= s.size(); ++length) {
      for (size_t shorter = 0; shorter < length; ++shorter) {
        const string piece = s.substr(shorter, length - shorter);
        if (piece != string(piece.rbegin(), piece.rend())) continue;
        for (const auto& way : ways[shorter]) ways[length].emplace_back(way).push_back(piece);
      }
    }
    return std::move(ways.back());
  }
};

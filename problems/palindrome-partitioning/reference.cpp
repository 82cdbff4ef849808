// Chooses where the next piece ends, and goes on only if that piece is a palindrome.
// Time: O(n * 2^n). Space: O(n) beyond the answer.
class Solution {
 public:
  vector<vector<string>> partition(string s) {
    cut(s, 0);
    return std::move(partitions_);
  }

 private:
  void cut(const string& s, size_t start) {
    if (start == s.size()) {
      partitions_.push_back(pieces_);
      return;
    }
    for (size_t last = start; last < s.size(); ++last) {
      // Later cuts cannot mend this piece. A longer one may still be a palindrome, so keep going.
      if (!is_palindrome(s, start, last)) continue;

      pieces_.push_back(s.substr(start, last - start + 1));  // choose
      cut(s, last + 1);                                      // explore
      pieces_.pop_back();                                    // undo
    }
  }

  static bool is_palindrome(const string& s, size_t left, size_t right) {
    for (; left < right; ++left, --right) {
      if (s[left] != s[right]) return false;
    }
    return true;
  }

  vector<string> pieces_;
  vector<vector<string>> partitions_;
};

// Mistake: the loop ends at the first piece that is not a palindrome, though a longer one can be.
// Verdict: WA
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
      if (!is_palindrome(s, start, last)) break;

      pieces_.push_back(s.substr(start, last - start + 1));
      cut(s, last + 1);
      pieces_.pop_back();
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

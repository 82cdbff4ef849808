// Mistake: the best count is stored by index alone, though it also depends on the pieces in use.
// Verdict: WA
class Solution {
 public:
  int maxUniqueSplit(string s) { return most_from(s, 0); }

 private:
  static constexpr int impossible = -100;

  int most_from(const string& s, size_t start) {
    if (start == s.size()) return 0;
    if (most_.contains(start)) return most_[start];
    int most = impossible;
    for (size_t length = 1; start + length <= s.size(); ++length) {
      const string piece = s.substr(start, length);
      if (!used_.insert(piece).second) continue;
      most = max(most, 1 + most_from(s, start + length));
      used_.erase(piece);
    }
    return most_[start] = most;
  }

  unordered_set<string> used_;
  unordered_map<size_t, int> most_;
};

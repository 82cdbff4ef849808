// Mistake: the undo also runs for a piece that was already in use, and so frees the copy that an
// earlier cut made.
// Verdict: WA
class Solution {
 public:
  int maxUniqueSplit(string s) {
    cut(s, 0);
    return static_cast<int>(best_);
  }

 private:
  void cut(const string& s, size_t start) {
    if (used_.size() + (s.size() - start) <= best_) return;
    if (start == s.size()) {
      best_ = used_.size();
      return;
    }
    for (size_t length = 1; start + length <= s.size(); ++length) {
      const string piece = s.substr(start, length);
      if (used_.insert(piece).second) cut(s, start + length);
      used_.erase(piece);
    }
  }

  unordered_set<string> used_;
  size_t best_ = 0;
};

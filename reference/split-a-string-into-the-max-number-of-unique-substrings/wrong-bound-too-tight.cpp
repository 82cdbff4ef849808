// Mistake: the bound counts one letter too few, so it drops branches that would win by one piece.
// Verdict: WA
class Solution {
 public:
  int maxUniqueSplit(string s) {
    cut(s, 0);
    return static_cast<int>(best_);
  }

 private:
  void cut(const string& s, size_t start) {
    if (used_.size() + (s.size() - start) <= best_ + 1 && best_ > 0) return;
    if (start == s.size()) {
      best_ = used_.size();
      return;
    }
    for (size_t length = 1; start + length <= s.size(); ++length) {
      const string piece = s.substr(start, length);
      if (used_.contains(piece)) continue;

      used_.insert(piece);
      cut(s, start + length);
      used_.erase(piece);
    }
  }

  unordered_set<string> used_;
  size_t best_ = 0;
};

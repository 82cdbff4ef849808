// Mistake: a piece is compared only with the one before it, but equal pieces need not be
// neighbours.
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
      if (!used_.empty() && used_.back() == piece) continue;

      used_.push_back(piece);
      cut(s, start + length);
      used_.pop_back();
    }
  }

  vector<string> used_;
  size_t best_ = 0;
};

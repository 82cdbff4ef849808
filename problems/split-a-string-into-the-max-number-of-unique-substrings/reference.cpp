// Tries every unused piece at each cut, and drops branches that cannot beat the best count so far.
// Time: O(n * 2^n) at most. Space: O(n).
class Solution {
 public:
  int maxUniqueSplit(string s) {
    cut(s, 0);
    return static_cast<int>(best_);
  }

 private:
  void cut(const string& s, size_t start) {
    // At best, every letter that is left becomes a piece of its own.
    if (used_.size() + (s.size() - start) <= best_) return;
    if (start == s.size()) {
      best_ = used_.size();
      return;
    }
    for (size_t length = 1; start + length <= s.size(); ++length) {
      const string piece = s.substr(start, length);
      if (used_.contains(piece)) continue;

      used_.insert(piece);     // choose
      cut(s, start + length);  // explore
      used_.erase(piece);      // undo
    }
  }

  unordered_set<string> used_;
  size_t best_ = 0;
};

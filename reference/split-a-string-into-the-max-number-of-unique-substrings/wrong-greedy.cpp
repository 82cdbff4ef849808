// Mistake: the shortest unused piece is always taken, though a longer one can allow more pieces
// later.
// Verdict: WA
class Solution {
 public:
  int maxUniqueSplit(string s) {
    unordered_set<string> used;
    string piece;
    for (const char letter : s) {
      piece += letter;
      if (used.insert(piece).second) piece.clear();
    }
    return static_cast<int>(used.size());
  }
};

// Mistake: each step joins one card to the result so far, which never makes (a + b) * (c - d).
// Verdict: WA
class Solution {
 public:
  bool judgePoint24(vector<int>& cards) {
    for (int first = 0; first < 4; ++first) {
      if (extend(cards, 1 << first, cards[first])) return true;
    }
    return false;
  }

 private:
  static bool extend(const vector<int>& cards, int used, double a) {
    if (used == 15) return abs(a - 24) < 1e-6;
    for (int index = 0; index < 4; ++index) {
      if ((used >> index & 1) != 0) continue;
      const double b = cards[index];
      for (const double result : {a + b, a * b, a - b, b - a, a / b, b / a}) {
        if (isfinite(result) && extend(cards, used | 1 << index, result)) return true;
      }
    }
    return false;
  }
};

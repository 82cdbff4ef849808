// Mistake: a division by 0 is kept, and 0 / 0 passes the test top == 24 * bottom.
// Verdict: WA
class Solution {
 public:
  bool judgePoint24(vector<int>& cards) {
    for (int index = 0; index < 4; ++index) numbers_[index] = {cards[index], 1};
    return solve(4);
  }

 private:
  struct Fraction {
    int top;
    int bottom;
  };

  bool solve(int count) {
    if (count == 1) return numbers_[0].top == 24 * numbers_[0].bottom;

    for (int second = 1; second < count; ++second) {
      for (int first = 0; first < second; ++first) {
        const Fraction a = numbers_[first];
        const Fraction b = numbers_[second];
        const int a_scaled = a.top * b.bottom;
        const int b_scaled = b.top * a.bottom;
        const int common = a.bottom * b.bottom;
        const Fraction results[] = {
            {a_scaled + b_scaled, common}, {a.top * b.top, common}, {a_scaled - b_scaled, common},
            {b_scaled - a_scaled, common}, {a_scaled, b_scaled},    {b_scaled, a_scaled},
        };
        for (const Fraction& result : results) {
          numbers_[first] = result;
          numbers_[second] = numbers_[count - 1];
          if (solve(count - 1)) return true;
          numbers_[first] = a;
          numbers_[second] = b;
        }
      }
    }
    return false;
  }

  Fraction numbers_[4] = {};
};

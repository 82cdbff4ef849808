// Replaces any two numbers with a result of theirs until one is left, which covers every order and
// every bracketing. Fractions keep the arithmetic exact.
// Time: O(1), at most 36 * 18 * 6 = 3,888 expressions. Space: O(1).
class Solution {
 public:
  bool judgePoint24(vector<int>& cards) {
    for (int index = 0; index < 4; ++index) numbers_[index] = {cards[index], 1};
    return solve(4);
  }

 private:
  // Four cards keep both parts far below the limit of an int, so fractions need no reducing.
  struct Fraction {
    int top;
    int bottom;
  };

  // Whether the first `count` numbers can make 24.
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
            {a_scaled + b_scaled, common},  // a + b
            {a.top * b.top, common},        // a * b
            {a_scaled - b_scaled, common},  // a - b
            {b_scaled - a_scaled, common},  // b - a
            {a_scaled, b_scaled},           // a / b
            {b_scaled, a_scaled},           // b / a
        };
        for (const Fraction& result : results) {
          if (result.bottom == 0) continue;  // A division by 0 spoils all that is built on it.

          numbers_[first] = result;  // choose: the last number moves into the gap
          numbers_[second] = numbers_[count - 1];
          if (solve(count - 1)) return true;  // explore
          numbers_[first] = a;                // undo
          numbers_[second] = b;
        }
      }
    }
    return false;
  }

  Fraction numbers_[4] = {};
};

// Mistake: abs(row - column) gives two different diagonals the same number.
// Verdict: WA
class Solution {
 public:
  int totalNQueens(int n) { return count(n, 0); }

 private:
  int count(int n, int row) {
    if (row == n) return 1;
    int ways = 0;
    for (int column = 0; column < n; ++column) {
      const int falling = abs(row - column);
      if (columns_[column] || rising_[row + column] || falling_[falling]) continue;
      columns_[column] = rising_[row + column] = falling_[falling] = true;
      ways += count(n, row + 1);
      columns_[column] = rising_[row + column] = falling_[falling] = false;
    }
    return ways;
  }

  bool columns_[9] = {};
  bool rising_[17] = {};
  bool falling_[17] = {};
};

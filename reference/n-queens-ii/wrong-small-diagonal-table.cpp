// Mistake: the tables have 16 places, but the largest board has 17 diagonals each way.
// Verdict: RE
class Solution {
 public:
  int totalNQueens(int n) { return count(n, 0); }

 private:
  int count(int n, int row) {
    if (row == n) return 1;
    int ways = 0;
    for (int column = 0; column < n; ++column) {
      const int falling = row - column + n - 1;
      if (columns_[column] || rising_[row + column] || falling_[falling]) continue;
      columns_[column] = rising_[row + column] = falling_[falling] = true;
      ways += count(n, row + 1);
      columns_[column] = rising_[row + column] = falling_[falling] = false;
    }
    return ways;
  }

  bool columns_[9] = {};
  bool rising_[16] = {};
  bool falling_[16] = {};
};

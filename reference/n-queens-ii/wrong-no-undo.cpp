// Mistake: lifting a queen frees her column, but her diagonals stay marked.
// Verdict: WA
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
      columns_[column] = false;
    }
    return ways;
  }

  bool columns_[9] = {};
  bool rising_[17] = {};
  bool falling_[17] = {};
};

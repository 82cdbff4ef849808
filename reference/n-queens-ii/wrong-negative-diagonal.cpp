// Mistake: row - column is used as an index, though it can be negative.
// Verdict: RE
class Solution {
 public:
  int totalNQueens(int n) { return count(n, 0); }

 private:
  int count(int n, int row) {
    if (row == n) return 1;
    int ways = 0;
    for (int column = 0; column < n; ++column) {
      const int falling = row - column;
      if (columns_[column] || rising_[row + column] || falling_[falling]) continue;
      columns_[column] = rising_[row + column] = falling_[falling] = true;
      ways += count(n, row + 1);
      columns_[column] = rising_[row + column] = falling_[falling] = false;
    }
    return ways;
  }

  array<bool, 9> columns_{};
  array<bool, 17> rising_{};
  array<bool, 17> falling_{};
};

// Mistake: half of the first row is tried and the count doubled, but the middle column of an odd
// board is its own mirror image.
// Verdict: WA
class Solution {
 public:
  int totalNQueens(int n) { return 2 * count(n, 0); }

 private:
  int count(int n, int row) {
    if (row == n) return 1;
    int ways = 0;
    const int end = row == 0 ? (n + 1) / 2 : n;
    for (int column = 0; column < end; ++column) {
      const int falling = row - column + n - 1;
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

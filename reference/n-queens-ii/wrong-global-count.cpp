// Mistake: the count is a global, which still holds the total of the case before.
// Verdict: WA
int ways = 0;

class Solution {
 public:
  int totalNQueens(int n) {
    place(n, 0);
    return ways;
  }

 private:
  void place(int n, int row) {
    if (row == n) {
      ++ways;
      return;
    }
    for (int column = 0; column < n; ++column) {
      const int falling = row - column + n - 1;
      if (columns_[column] || rising_[row + column] || falling_[falling]) continue;
      columns_[column] = rising_[row + column] = falling_[falling] = true;
      place(n, row + 1);
      columns_[column] = rising_[row + column] = falling_[falling] = false;
    }
  }

  bool columns_[9] = {};
  bool rising_[17] = {};
  bool falling_[17] = {};
};

// Places one queen in each row and adds up the ways to finish. Only the attacked lines matter for
// that, so there is no board.
// Time: O(n * n!) at most, and far less after pruning. Space: O(n).
class Solution {
 public:
  int totalNQueens(int n) {
    size_ = n;
    column_taken_.assign(n, false);
    rising_taken_.assign(2 * n - 1, false);
    falling_taken_.assign(2 * n - 1, false);
    return count(0);
  }

 private:
  int count(int row) {
    if (row == size_) return 1;
    int ways = 0;
    for (int column = 0; column < size_; ++column) {
      const int rising = row + column;
      const int falling = row - column + size_ - 1;
      // More queens never lift an attack, so an attacked square leads to no valid board.
      if (column_taken_[column] || rising_taken_[rising] || falling_taken_[falling]) continue;

      mark(column, rising, falling, true);   // choose
      ways += count(row + 1);                // explore
      mark(column, rising, falling, false);  // undo
    }
    return ways;
  }

  void mark(int column, int rising, int falling, bool taken) {
    column_taken_[column] = rising_taken_[rising] = falling_taken_[falling] = taken;
  }

  int size_ = 0;
  vector<bool> column_taken_;
  vector<bool> rising_taken_;
  vector<bool> falling_taken_;
};

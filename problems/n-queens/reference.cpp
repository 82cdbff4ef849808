// Places one queen in each row, and marks the column and the two diagonals that she attacks.
// Time: O(n * n!) at most, and far less after pruning. Space: O(n^2) for the board.
class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    size_ = n;
    board_.assign(n, string(n, '.'));
    column_taken_.assign(n, false);
    rising_taken_.assign(2 * n - 1, false);
    falling_taken_.assign(2 * n - 1, false);
    place(0);
    return boards_;
  }

 private:
  void place(int row) {
    if (row == size_) {
      boards_.push_back(board_);
      return;
    }
    for (int column = 0; column < size_; ++column) {
      const int rising = row + column;
      const int falling = row - column + size_ - 1;
      // More queens never lift an attack, so no board below an attacked square can be valid.
      if (column_taken_[column] || rising_taken_[rising] || falling_taken_[falling]) continue;

      board_[row][column] = 'Q';  // choose
      column_taken_[column] = rising_taken_[rising] = falling_taken_[falling] = true;
      place(row + 1);             // explore
      board_[row][column] = '.';  // undo
      column_taken_[column] = rising_taken_[rising] = falling_taken_[falling] = false;
    }
  }

  int size_ = 0;
  vector<string> board_;
  vector<bool> column_taken_;
  vector<bool> rising_taken_;
  vector<bool> falling_taken_;
  vector<vector<string>> boards_;
};

// Holds the attacked squares of the current row as bits. A diagonal attack moves one column a
// row, which is a shift, and masks passed by value need no undo.
// Time: O(n!) at most, plus the boards. Space: O(n^2).
// Verdict: AC
class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    board_.assign(n, string(n, '.'));
    whole_row_ = (1U << n) - 1;
    place(0, 0, 0, 0);
    return boards_;
  }

 private:
  void place(int row, unsigned columns, unsigned going_right, unsigned going_left) {
    if (columns == whole_row_) {
      boards_.push_back(board_);
      return;
    }
    for (unsigned open = whole_row_ & ~(columns | going_right | going_left); open != 0;
         open &= open - 1) {
      const int column = countr_zero(open);
      const unsigned queen = 1U << column;
      board_[row][column] = 'Q';
      place(row + 1, columns | queen, (going_right | queen) << 1, (going_left | queen) >> 1);
      board_[row][column] = '.';
    }
  }

  unsigned whole_row_ = 0;
  vector<string> board_;
  vector<vector<string>> boards_;
};

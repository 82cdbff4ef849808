// Skeleton: fill the empty cells of a board, and stop at the first solution.
// As it stands, it completes an n by n board with the numbers 1 to n, none twice in a row or a
// column. Change the lines marked "Adapt". Explained by `judge show guide/board`.
class Solution {
 public:
  /// Returns false, with the board as it was, if it cannot be completed.
  bool solve(vector<vector<int>>& board) { return fill_from(board, 0); }

 private:
  static constexpr int blank = 0;  // Adapt: it must differ from every real value.

  // Cells are numbered row by row.
  static bool fill_from(vector<vector<int>>& board, int cell) {
    const int side = static_cast<int>(board.size());
    if (cell == side * side) return true;
    const int row = cell / side;
    const int column = cell % side;
    if (board[row][column] != blank) return fill_from(board, cell + 1);

    // Adapt: what can a cell hold?
    for (int value = 1; value <= side; ++value) {
      if (!fits(board, row, column, value)) continue;

      board[row][column] = value;                   // choose
      if (fill_from(board, cell + 1)) return true;  // explore: a solution stays on the board
      board[row][column] = blank;                   // undo
    }
    return false;
  }

  // Adapt: the rules of the board.
  static bool fits(const vector<vector<int>>& board, int row, int column, int value) {
    for (size_t other = 0; other < board.size(); ++other) {
      if (board[row][other] == value || board[other][column] == value) return false;
    }
    return true;
  }
};

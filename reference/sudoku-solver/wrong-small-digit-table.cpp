// Mistake: the tables have nine places, 0 to 8, but are indexed by the digits 1 to 9.
// Verdict: RE
class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    for (int cell = 0; cell < 81; ++cell) {
      const char clue = board[cell / 9][cell % 9];
      if (clue != '.') mark(cell / 9, cell % 9, clue - '0', true);
    }
    fill(board, 0);
  }

 private:
  bool fill(vector<vector<char>>& board, int cell) {
    if (cell == 81) return true;
    const int row = cell / 9;
    const int column = cell % 9;
    if (board[row][column] != '.') return fill(board, cell + 1);
    for (int digit = 1; digit <= 9; ++digit) {
      if (in_row_[row][digit] || in_column_[column][digit]) continue;
      if (in_box_[row / 3][column / 3][digit]) continue;
      board[row][column] = static_cast<char>('0' + digit);
      mark(row, column, digit, true);
      if (fill(board, cell + 1)) return true;
      mark(row, column, digit, false);
      board[row][column] = '.';
    }
    return false;
  }

  void mark(int row, int column, int digit, bool present) {
    in_row_[row][digit] = in_column_[column][digit] = in_box_[row / 3][column / 3][digit] = present;
  }

  bool in_row_[9][9] = {};
  bool in_column_[9][9] = {};
  bool in_box_[3][3][9] = {};
};

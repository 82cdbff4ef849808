// Fills next the empty cell where the fewest digits fit. Forced cells then cost no branching, and a
// cell where nothing fits ends the branch at once.
// Time: O(9^e) at most for e empty cells, and far less in practice. Space: O(e).
// Verdict: AC
// Challenge: AC
class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        if (board[row][column] != '.') mark(row, column, board[row][column] - '1', true);
      }
    }
    fill(board);
  }

 private:
  using Digits = bitset<9>;

  bool fill(vector<vector<char>>& board) {
    const int cell = tightest_cell(board);
    if (cell < 0) return true;
    const int row = cell / 9;
    const int column = cell % 9;
    const Digits open = candidates(row, column);
    for (int digit = 0; digit < 9; ++digit) {
      if (!open[digit]) continue;
      board[row][column] = static_cast<char>('1' + digit);
      mark(row, column, digit, true);
      if (fill(board)) return true;
      mark(row, column, digit, false);
      board[row][column] = '.';
    }
    return false;
  }

  // Returns -1 for a full board.
  int tightest_cell(const vector<vector<char>>& board) const {
    int best = -1;
    size_t fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 1; ++cell) {
      if (board[cell / 9][cell % 9] != '.') continue;
      const size_t count = candidates(cell / 9, cell % 9).count();
      if (count < fewest) {
        fewest = count;
        best = cell;
      }
    }
    return best;
  }

  Digits candidates(int row, int column) const {
    return ~(in_row_[row] | in_column_[column] | in_box_[row / 3][column / 3]);
  }

  void mark(int row, int column, int digit, bool present) {
    in_row_[row][digit] = present;
    in_column_[column][digit] = present;
    in_box_[row / 3][column / 3][digit] = present;
  }

  Digits in_row_[9];
  Digits in_column_[9];
  Digits in_box_[3][3];
};

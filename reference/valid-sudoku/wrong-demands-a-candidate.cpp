// Mistake: a board is refused if no digit fits some empty cell, but it need not be solvable.
// Verdict: WA
class Solution {
 public:
  bool isValidSudoku(vector<vector<char>>& board) {
    bool in_row[9][9] = {};
    bool in_column[9][9] = {};
    bool in_box[9][9] = {};
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        if (board[row][column] == '.') continue;
        const int digit = board[row][column] - '1';
        const int box = row / 3 * 3 + column / 3;
        if (in_row[row][digit] || in_column[column][digit] || in_box[box][digit]) return false;
        in_row[row][digit] = in_column[column][digit] = in_box[box][digit] = true;
      }
    }
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        const int box = row / 3 * 3 + column / 3;
        int blocked = 0;
        for (int digit = 0; digit < 9; ++digit) {
          if (in_row[row][digit] || in_column[column][digit] || in_box[box][digit]) ++blocked;
        }
        if (board[row][column] == '.' && blocked == 9) return false;
      }
    }
    return true;
  }
};

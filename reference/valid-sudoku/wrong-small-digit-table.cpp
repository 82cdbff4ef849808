// Mistake: the tables have nine places, 0 to 8, but are indexed by the digits 1 to 9.
// Verdict: RE
class Solution {
 public:
  bool isValidSudoku(vector<vector<char>>& board) {
    bool in_row[9][9] = {};
    bool in_column[9][9] = {};
    bool in_box[9][9] = {};
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        if (board[row][column] == '.') continue;
        const int digit = board[row][column] - '0';
        const int box = row / 3 * 3 + column / 3;
        if (in_row[row][digit] || in_column[column][digit] || in_box[box][digit]) return false;
        in_row[row][digit] = in_column[column][digit] = in_box[box][digit] = true;
      }
    }
    return true;
  }
};

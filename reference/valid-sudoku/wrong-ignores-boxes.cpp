// Mistake: only rows and columns are tested.
// Verdict: WA
class Solution {
 public:
  bool isValidSudoku(vector<vector<char>>& board) {
    bool in_row[9][9] = {};
    bool in_column[9][9] = {};
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        if (board[row][column] == '.') continue;
        const int digit = board[row][column] - '1';
        if (in_row[row][digit] || in_column[column][digit]) return false;
        in_row[row][digit] = in_column[column][digit] = true;
      }
    }
    return true;
  }
};

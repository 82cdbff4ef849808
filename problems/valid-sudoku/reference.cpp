// Reads each cell once, and remembers the digits seen in each row, column and box. A Sudoku solver
// keeps the same three tables to test a digit in constant time.
// Time: O(1), for 81 cells. Space: O(1).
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
        // No later cell can take a repeat away.
        if (in_row[row][digit] || in_column[column][digit] || in_box[box][digit]) return false;
        in_row[row][digit] = in_column[column][digit] = in_box[box][digit] = true;
      }
    }
    return true;
  }
};

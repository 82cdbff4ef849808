// Mistake: a digit is tried in every cell, whether or not the cell holds a clue.
// Verdict: WA
class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) { fill(board, 0); }

 private:
  static bool fill(vector<vector<char>>& board, int cell) {
    if (cell == 81) return true;
    const int row = cell / 9;
    const int column = cell % 9;
    board[row][column] = '.';
    for (char digit = '1'; digit <= '9'; ++digit) {
      if (!fits(board, row, column, digit)) continue;
      board[row][column] = digit;
      if (fill(board, cell + 1)) return true;
      board[row][column] = '.';
    }
    return false;
  }

  static bool fits(const vector<vector<char>>& board, int row, int column, char digit) {
    const int top = row / 3 * 3;
    const int left = column / 3 * 3;
    for (int step = 0; step < 9; ++step) {
      if (board[row][step] == digit || board[step][column] == digit) return false;
      if (board[top + step / 3][left + step % 3] == digit) return false;
    }
    return true;
  }
};

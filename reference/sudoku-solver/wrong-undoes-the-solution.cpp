// Mistake: the search goes on after it has filled the board, and erases every digit on its way
// back.
// Verdict: WA
class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) { fill(board, 0); }

 private:
  static void fill(vector<vector<char>>& board, int cell) {
    if (cell == 81) return;
    const int row = cell / 9;
    const int column = cell % 9;
    if (board[row][column] != '.') {
      fill(board, cell + 1);
      return;
    }
    for (char digit = '1'; digit <= '9'; ++digit) {
      if (!fits(board, row, column, digit)) continue;
      board[row][column] = digit;
      fill(board, cell + 1);
      board[row][column] = '.';
    }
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

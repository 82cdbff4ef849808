// Mistake: each cell keeps the first digit that fits, though a later cell may need it.
// Verdict: WA
class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        for (char digit = '1'; digit <= '9' && board[row][column] == '.'; ++digit) {
          if (fits(board, row, column, digit)) board[row][column] = digit;
        }
      }
    }
  }

 private:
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

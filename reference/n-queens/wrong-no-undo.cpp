// Mistake: a queen is never lifted, so she blocks the branches that come after hers.
// Verdict: WA
class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<string> board(n, string(n, '.'));
    place(board, 0);
    return boards_;
  }

 private:
  void place(vector<string>& board, int row) {
    const int n = static_cast<int>(board.size());
    if (row == n) {
      boards_.push_back(board);
      return;
    }
    for (int column = 0; column < n; ++column) {
      if (attacked(board, row, column)) continue;
      board[row][column] = 'Q';
      place(board, row + 1);
    }
  }

  // The rows below are still empty, so only the three lines that lead upwards need a look.
  static bool attacked(const vector<string>& board, int row, int column) {
    const int n = static_cast<int>(board.size());
    for (int distance = 1; distance <= row; ++distance) {
      const string& above = board[row - distance];
      if (above[column] == 'Q') return true;
      if (column - distance >= 0 && above[column - distance] == 'Q') return true;
      if (column + distance < n && above[column + distance] == 'Q') return true;
    }
    return false;
  }

  vector<vector<string>> boards_;
};

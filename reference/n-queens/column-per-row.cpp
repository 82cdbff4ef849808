// Keeps one number a row, the column of its queen, and draws a board only when it is complete.
// Time: O(n^2 * n!) at most. Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    place(n);
    return boards_;
  }

 private:
  void place(int n) {
    if (static_cast<int>(columns_.size()) == n) {
      vector<string> board(n, string(n, '.'));
      for (int row = 0; row < n; ++row) board[row][columns_[row]] = 'Q';
      boards_.push_back(board);
      return;
    }
    for (int column = 0; column < n; ++column) {
      if (!fits(column)) continue;
      columns_.push_back(column);
      place(n);
      columns_.pop_back();
    }
  }

  // Two queens share a diagonal when they are as many columns apart as rows.
  bool fits(int column) const {
    const int row = static_cast<int>(columns_.size());
    for (int above = 0; above < row; ++above) {
      const int apart = abs(columns_[above] - column);
      if (apart == 0 || apart == row - above) return false;
    }
    return true;
  }

  vector<int> columns_;
  vector<vector<string>> boards_;
};

// One column a row, without recursion: the array of columns is the stack, and `row` is its top.
// Time: O(n^2 * n!) at most. Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> boards;
    vector<int> columns(n, -1);
    int row = 0;
    while (row >= 0) {
      ++columns[row];
      if (columns[row] == n) {
        columns[row] = -1;  // Every column of this row has been tried: go back up.
        --row;
      } else if (!clashes(columns, row)) {
        if (row + 1 < n) {
          ++row;
        } else {
          boards.push_back(draw(columns));
        }
      }
    }
    return boards;
  }

 private:
  static bool clashes(const vector<int>& columns, int row) {
    for (int above = 0; above < row; ++above) {
      const int apart = abs(columns[above] - columns[row]);
      if (apart == 0 || apart == row - above) return true;
    }
    return false;
  }

  static vector<string> draw(const vector<int>& columns) {
    vector<string> board;
    for (const int column : columns) {
      board.emplace_back(columns.size(), '.');
      board.back()[column] = 'Q';
    }
    return board;
  }
};

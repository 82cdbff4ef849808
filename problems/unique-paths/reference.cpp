// Tries both steps from each cell, and remembers the count so that no cell is explored twice.
// The position travels in the arguments, so there is nothing to undo.
// Time: O(m * n). Space: O(m * n).
class Solution {
 public:
  int uniquePaths(int m, int n) {
    last_row_ = m - 1;
    last_column_ = n - 1;
    paths_from_.assign(m, vector<int>(n, unknown));
    return count(0, 0);
  }

 private:
  static constexpr int unknown = -1;

  int count(int row, int column) {
    // Along the bottom or the right edge, only the straight path is left.
    if (row == last_row_ || column == last_column_) return 1;
    // The ways onward depend on the cell alone, and not on the steps that led to it.
    int& paths = paths_from_[row][column];
    if (paths == unknown) paths = count(row + 1, column) + count(row, column + 1);
    return paths;
  }

  int last_row_ = 0;
  int last_column_ = 0;
  vector<vector<int>> paths_from_;
};

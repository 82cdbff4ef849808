// Tries both steps from each cell, and remembers the count so that no cell is explored twice.
// Only cells that the start can reach are counted. Each path from one of them finishes a whole
// path, so no count exceeds the answer and none overflows.
// Time: O(m * n). Space: O(m * n).
class Solution {
 public:
  int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
    rows_ = static_cast<int>(obstacleGrid.size());
    columns_ = static_cast<int>(obstacleGrid[0].size());
    paths_from_.assign(rows_, vector<int>(columns_, unknown));
    return count(obstacleGrid, 0, 0);
  }

 private:
  static constexpr int unknown = -1;  // Not 0: dead ends must be remembered too.

  int count(const vector<vector<int>>& grid, int row, int column) {
    if (row == rows_ || column == columns_ || grid[row][column] == 1) return 0;
    if (row == rows_ - 1 && column == columns_ - 1) return 1;
    // The ways onward depend on the cell alone, and not on the steps that led to it.
    int& paths = paths_from_[row][column];
    if (paths == unknown) paths = count(grid, row + 1, column) + count(grid, row, column + 1);
    return paths;
  }

  int rows_ = 0;
  int columns_ = 0;
  vector<vector<int>> paths_from_;
};

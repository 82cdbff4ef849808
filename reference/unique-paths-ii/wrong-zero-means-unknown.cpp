// Mistake: 0 marks a cell as not yet counted, so dead ends are explored again and again.
// Verdict: TLE
class Solution {
 public:
  int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
    paths_from_.assign(obstacleGrid.size(), vector<int>(obstacleGrid[0].size(), 0));
    return count(obstacleGrid, 0, 0);
  }

 private:
  int count(const vector<vector<int>>& grid, size_t row, size_t column) {
    if (row == grid.size() || column == grid[0].size() || grid[row][column] == 1) return 0;
    if (row + 1 == grid.size() && column + 1 == grid[0].size()) return 1;
    int& paths = paths_from_[row][column];
    if (paths == 0) paths = count(grid, row + 1, column) + count(grid, row, column + 1);
    return paths;
  }

  vector<vector<int>> paths_from_;
};

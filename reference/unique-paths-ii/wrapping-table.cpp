// Fills a table from the end cell, in unsigned numbers. Those wrap around instead of overflowing,
// so every count is right modulo 2^32, and the answer is small enough to be exact.
// Time: O(m * n). Space: O(n).
// Verdict: AC
// Challenge: AC
class Solution {
 public:
  int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
    const int rows = static_cast<int>(obstacleGrid.size());
    const int columns = static_cast<int>(obstacleGrid[0].size());
    vector<uint32_t> paths_from(columns + 1);
    paths_from[columns - 1] = 1;
    for (int row = rows - 1; row >= 0; --row) {
      for (int column = columns - 1; column >= 0; --column) {
        const bool blocked = obstacleGrid[row][column] == 1;
        paths_from[column] = blocked ? 0 : paths_from[column] + paths_from[column + 1];
      }
    }
    return static_cast<int>(paths_from[0]);
  }
};

// Mistake: an obstacle is skipped and not set to 0, so the count from above passes through.
// Verdict: WA
class Solution {
 public:
  int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
    vector<int> paths_to(obstacleGrid[0].size());
    paths_to[0] = 1;
    for (const vector<int>& row : obstacleGrid) {
      for (size_t column = 0; column < row.size(); ++column) {
        if (row[column] == 0 && column > 0) {
          paths_to[column] += paths_to[column - 1];
        }
      }
    }
    return paths_to.back();
  }
};

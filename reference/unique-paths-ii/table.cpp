// No recursion: keeps one row of counts, each the sum of the cell above and the cell to the left.
// It also counts the routes into dead ends, which overflow in the challenge cases.
// Time: O(m * n). Space: O(n).
// Verdict: AC
// Challenge: RE
class Solution {
 public:
  int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
    vector<int> paths_to(obstacleGrid[0].size());
    paths_to[0] = 1;
    for (const vector<int>& row : obstacleGrid) {
      for (size_t column = 0; column < row.size(); ++column) {
        if (row[column] == 1) {
          paths_to[column] = 0;
        } else if (column > 0) {
          paths_to[column] += paths_to[column - 1];
        }
      }
    }
    return paths_to.back();
  }
};

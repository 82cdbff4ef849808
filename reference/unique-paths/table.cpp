// No recursion: a cell is entered from above or from the left, so its count is the sum of theirs.
// Time: O(m * n). Space: O(m * n).
// Verdict: AC
class Solution {
 public:
  int uniquePaths(int m, int n) {
    vector<vector<int>> paths_to(m, vector<int>(n, 1));
    for (int row = 1; row < m; ++row) {
      for (int column = 1; column < n; ++column) {
        paths_to[row][column] = paths_to[row - 1][column] + paths_to[row][column - 1];
      }
    }
    return paths_to[m - 1][n - 1];
  }
};

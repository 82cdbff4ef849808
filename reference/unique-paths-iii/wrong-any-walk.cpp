// Mistake: every walk to the end counts, even one that leaves cells out.
// Verdict: WA
class Solution {
 public:
  int uniquePathsIII(vector<vector<int>>& grid) {
    pair<int, int> start;
    for (int row = 0; row < ssize(grid); ++row) {
      for (int column = 0; column < ssize(grid[0]); ++column) {
        if (grid[row][column] == 1) start = {row, column};
      }
    }
    return walk(grid, start.first, start.second);
  }

 private:
  static int walk(vector<vector<int>>& grid, int row, int column) {
    if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[0])) return 0;
    if (grid[row][column] == -1) return 0;
    if (grid[row][column] == 2) return 1;
    grid[row][column] = -1;
    int walks = walk(grid, row + 1, column);
    walks += walk(grid, row - 1, column);
    walks += walk(grid, row, column + 1);
    walks += walk(grid, row, column - 1);
    grid[row][column] = 0;
    return walks;
  }
};

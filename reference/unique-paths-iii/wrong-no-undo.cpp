// Mistake: cells stay blocked after the walk has stepped back off them.
// Verdict: WA
class Solution {
 public:
  int uniquePathsIII(vector<vector<int>>& grid) {
    int steps = 1;
    pair<int, int> start;
    for (int row = 0; row < ssize(grid); ++row) {
      for (int column = 0; column < ssize(grid[0]); ++column) {
        if (grid[row][column] == 0) ++steps;
        if (grid[row][column] == 1) start = {row, column};
      }
    }
    return walk(grid, start.first, start.second, steps);
  }

 private:
  static int walk(vector<vector<int>>& grid, int row, int column, int steps) {
    if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[0])) return 0;
    if (grid[row][column] == -1) return 0;
    if (grid[row][column] == 2) return steps == 0 ? 1 : 0;
    grid[row][column] = -1;
    int walks = walk(grid, row + 1, column, steps - 1);
    walks += walk(grid, row - 1, column, steps - 1);
    walks += walk(grid, row, column + 1, steps - 1);
    walks += walk(grid, row, column - 1, steps - 1);
    return walks;
  }
};

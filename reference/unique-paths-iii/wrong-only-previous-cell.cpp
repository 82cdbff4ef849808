// Mistake: a walk of the right length avoids only the cell that it just left, so it can repeat
// others.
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
    return walk(grid, start.first, start.second, steps, ' ');
  }

 private:
  static int walk(vector<vector<int>>& grid, int row, int column, int steps, char last_step) {
    if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[0])) return 0;
    if (grid[row][column] == -1) return 0;
    if (grid[row][column] == 2) return steps == 0 ? 1 : 0;
    if (steps == 0) return 0;
    int walks = 0;
    if (last_step != 'U') walks += walk(grid, row + 1, column, steps - 1, 'D');
    if (last_step != 'D') walks += walk(grid, row - 1, column, steps - 1, 'U');
    if (last_step != 'L') walks += walk(grid, row, column + 1, steps - 1, 'R');
    if (last_step != 'R') walks += walk(grid, row, column - 1, steps - 1, 'L');
    return walks;
  }
};

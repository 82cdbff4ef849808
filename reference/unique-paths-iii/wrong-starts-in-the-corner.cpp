// Mistake: the walk starts at the top left, wherever the start is.
// Verdict: WA
class Solution {
 public:
  int uniquePathsIII(vector<vector<int>>& grid) {
    int steps = 1;
    for (const vector<int>& row : grid) steps += static_cast<int>(ranges::count(row, 0));
    return walk(grid, 0, 0, steps);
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
    grid[row][column] = 0;
    return walks;
  }
};

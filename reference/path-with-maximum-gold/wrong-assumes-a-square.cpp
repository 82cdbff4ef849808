// Mistake: the number of rows is also used as the number of columns.
// Verdict: WA
class Solution {
 public:
  int getMaximumGold(vector<vector<int>>& grid) {
    int best = 0;
    for (int row = 0; row < ssize(grid); ++row) {
      for (int column = 0; column < ssize(grid); ++column) {
        best = max(best, collect(grid, row, column));
      }
    }
    return best;
  }

 private:
  static int collect(vector<vector<int>>& grid, int row, int column) {
    const auto side = ssize(grid);
    if (row < 0 || row >= side || column < 0 || column >= side) return 0;
    const int gold = grid[row][column];
    if (gold == 0) return 0;
    grid[row][column] = 0;
    const int onward = max({collect(grid, row + 1, column), collect(grid, row - 1, column),
                            collect(grid, row, column + 1), collect(grid, row, column - 1)});
    grid[row][column] = gold;
    return gold + onward;
  }
};

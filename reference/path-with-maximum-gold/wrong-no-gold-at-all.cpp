// Mistake: the best starts at INT_MIN and only cells with gold change it, but there may be none.
// Verdict: WA
class Solution {
 public:
  int getMaximumGold(vector<vector<int>>& grid) {
    int best = INT_MIN;
    for (int row = 0; row < ssize(grid); ++row) {
      for (int column = 0; column < ssize(grid[0]); ++column) {
        if (grid[row][column] > 0) best = max(best, collect(grid, row, column));
      }
    }
    return best;
  }

 private:
  static int collect(vector<vector<int>>& grid, int row, int column) {
    if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[0])) return 0;
    const int gold = grid[row][column];
    if (gold == 0) return 0;
    grid[row][column] = 0;
    const int onward = max({collect(grid, row + 1, column), collect(grid, row - 1, column),
                            collect(grid, row, column + 1), collect(grid, row, column - 1)});
    grid[row][column] = gold;
    return gold + onward;
  }
};

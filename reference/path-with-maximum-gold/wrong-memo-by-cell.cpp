// Mistake: the best walk from a cell is remembered, though it depends on the cells already visited.
// Verdict: WA
class Solution {
 public:
  int getMaximumGold(vector<vector<int>>& grid) {
    int best = 0;
    for (int row = 0; row < ssize(grid); ++row) {
      for (int column = 0; column < ssize(grid[0]); ++column) {
        best = max(best, collect(grid, row, column));
      }
    }
    return best;
  }

 private:
  int collect(vector<vector<int>>& grid, int row, int column) {
    if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[0])) return 0;
    const int gold = grid[row][column];
    if (gold == 0) return 0;
    if (best_from_[row][column] > 0) return best_from_[row][column];
    grid[row][column] = 0;
    const int onward = max({collect(grid, row + 1, column), collect(grid, row - 1, column),
                            collect(grid, row, column + 1), collect(grid, row, column - 1)});
    grid[row][column] = gold;
    return best_from_[row][column] = gold + onward;
  }

  int best_from_[15][15] = {};
};

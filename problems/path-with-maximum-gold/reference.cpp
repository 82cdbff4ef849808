// Tries every walk from every cell. Taking a cell's gold also marks the cell as visited.
// Time: O(m * n + g * 3^g) at most for g cells with gold, and far less on a grid. Space: O(g).
class Solution {
 public:
  int getMaximumGold(vector<vector<int>>& grid) {
    rows_ = static_cast<int>(grid.size());
    columns_ = static_cast<int>(grid[0].size());
    int total = 0;
    for (const vector<int>& row : grid) total += accumulate(row.begin(), row.end(), 0);
    int best = 0;
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        best = max(best, collect(grid, row, column));
        // No walk can beat one that takes all the gold.
        if (best == total) return best;
      }
    }
    return best;
  }

 private:
  // The most gold on a walk that starts at this cell.
  int collect(vector<vector<int>>& grid, int row, int column) {
    if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return 0;
    const int gold = grid[row][column];
    if (gold == 0) return 0;

    grid[row][column] = 0;                        // choose
    int onward = collect(grid, row - 1, column);  // explore
    onward = max(onward, collect(grid, row + 1, column));
    onward = max(onward, collect(grid, row, column - 1));
    onward = max(onward, collect(grid, row, column + 1));
    grid[row][column] = gold;  // undo
    return gold + onward;
  }

  int rows_ = 0;
  int columns_ = 0;
};

// Tries every walk from the start, and counts those that reach the end on exactly the last step.
// Time: O(3^c) for c cells, since a walk never turns straight back. Space: O(c).
class Solution {
 public:
  int uniquePathsIII(vector<vector<int>>& grid) {
    rows_ = static_cast<int>(grid.size());
    columns_ = static_cast<int>(grid[0].size());
    int start_row = 0;
    int start_column = 0;
    int steps = 1;  // One onto the end, and one onto each free cell.
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        if (grid[row][column] == free_cell) ++steps;
        if (grid[row][column] == start_cell) {
          start_row = row;
          start_column = column;
        }
      }
    }
    return count(grid, start_row, start_column, steps);
  }

 private:
  static constexpr int blocked = -1;
  static constexpr int free_cell = 0;
  static constexpr int start_cell = 1;
  static constexpr int end_cell = 2;

  int count(vector<vector<int>>& grid, int row, int column, int steps_left) {
    if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return 0;
    const int cell = grid[row][column];
    if (cell == blocked) return 0;
    // The end cannot be visited twice, so a walk that arrives early has no way to finish.
    if (cell == end_cell) return steps_left == 0 ? 1 : 0;

    grid[row][column] = blocked;                               // choose
    int walks = count(grid, row - 1, column, steps_left - 1);  // explore
    walks += count(grid, row + 1, column, steps_left - 1);
    walks += count(grid, row, column - 1, steps_left - 1);
    walks += count(grid, row, column + 1, steps_left - 1);
    grid[row][column] = cell;  // undo
    return walks;
  }

  int rows_ = 0;
  int columns_ = 0;
};

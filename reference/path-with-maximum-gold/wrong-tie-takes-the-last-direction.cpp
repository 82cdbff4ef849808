// Mistake: a direction wins only if it is strictly the best; on a tie the fourth is taken.
// Verdict: WA
class Solution {
 public:
  int getMaximumGold(vector<vector<int>>& grid) {
    int best = 0;
    for (int row = 0; row < ssize(grid); ++row) {
      for (int column = 0; column < ssize(grid[0]); ++column)
        best = max(best, dig(grid, row, column));
    }
    return best;
  }

 private:
  static int dig(vector<vector<int>>& grid, int row, int column) {
    if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[0])) return 0;
    const int here = exchange(grid[row][column], 0);
    if (here == 0) return 0;
    const array gains{dig(grid, row + 1, column), dig(grid, row - 1, column),
                      dig(grid, row, column - 1), dig(grid, row, column + 1)};
    grid[row][column] = here;
    const int top = ranges::max(gains);
    return here + (ranges::count(gains, top) == 1 ? top : gains.back());
  }
};

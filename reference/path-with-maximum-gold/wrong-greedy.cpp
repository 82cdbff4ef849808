// Mistake: from each start, the walk always steps to the richest neighbour.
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
  static int collect(vector<vector<int>>& grid, int row, int column) {
    const int gold = gold_at(grid, row, column);
    if (gold == 0) return 0;
    grid[row][column] = 0;
    pair<int, int> richest{row + 1, column};
    for (const auto& next : {pair(row - 1, column), pair(row, column + 1), pair(row, column - 1)}) {
      if (gold_at(grid, next.first, next.second) > gold_at(grid, richest.first, richest.second)) {
        richest = next;
      }
    }
    const int onward = collect(grid, richest.first, richest.second);
    grid[row][column] = gold;
    return gold + onward;
  }

  static int gold_at(const vector<vector<int>>& grid, int row, int column) {
    const bool inside = row >= 0 && row < ssize(grid) && column >= 0 && column < ssize(grid[0]);
    return inside ? grid[row][column] : 0;
  }
};

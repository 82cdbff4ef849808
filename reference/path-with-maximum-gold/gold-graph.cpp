// Numbers the cells with gold and keeps the neighbours of each as bits. The set of cells left is
// passed by value, so there is nothing to undo.
// Time: O(m * n + g * 3^g) at most for g cells with gold. Space: O(g).
// Verdict: AC
class Solution {
 public:
  int getMaximumGold(vector<vector<int>>& grid) {
    for (int row = 0; row < ssize(grid); ++row) {
      for (int column = 0; column < ssize(grid[0]); ++column) {
        if (grid[row][column] > 0) mines_.push_back({row, column, grid[row][column], 0});
      }
    }
    for (Mine& mine : mines_) {
      for (size_t other = 0; other < mines_.size(); ++other) {
        if (abs(mine.row - mines_[other].row) + abs(mine.column - mines_[other].column) == 1) {
          mine.neighbours |= 1U << other;
        }
      }
    }
    const unsigned all = (1U << mines_.size()) - 1;
    return richest(all, all);
  }

 private:
  struct Mine {
    int row;
    int column;
    int gold;
    unsigned neighbours;
  };

  int richest(unsigned options, unsigned left) const {
    int best = 0;
    for (; options != 0; options &= options - 1) {
      const int next = countr_zero(options);
      const Mine& mine = mines_[next];
      best = max(best, mine.gold + richest(mine.neighbours & left, left ^ (1U << next)));
    }
    return best;
  }

  vector<Mine> mines_;
};

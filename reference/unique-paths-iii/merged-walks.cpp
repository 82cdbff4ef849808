// Extends all walks one step at a time. Walks that stand on the same cell with the same cells left
// have the same future, so they are merged and counted together.
// Time: O(c^2 * 2^c) at most for c cells, and far less on a grid. Space: O(c * 2^c) at most.
// Verdict: AC
class Solution {
 public:
  int uniquePathsIII(vector<vector<int>>& grid) {
    const int width = static_cast<int>(grid[0].size());
    int start = 0;
    int end = 0;
    unsigned to_visit = 0;
    for (int cell = 0; cell < ssize(grid) * width; ++cell) {
      const int kind = grid[cell / width][cell % width];
      if (kind == 1) start = cell;
      if (kind == 2) end = cell;
      if (kind == 0 || kind == 2) to_visit |= 1U << cell;
    }
    Walks walks{{{start, to_visit}, 1}};
    for (int step = 0; step < popcount(to_visit); ++step) walks = extended(walks, width);
    return walks[{end, 0}];
  }

 private:
  using Walks = map<pair<int, unsigned>, int>;  // By last cell and the set of cells left.

  static Walks extended(const Walks& walks, int width) {
    Walks longer;
    for (const auto& [state, count] : walks) {
      const auto [cell, left] = state;
      for (unsigned options = left; options != 0; options &= options - 1) {
        const int next = countr_zero(options);
        if (abs(next / width - cell / width) + abs(next % width - cell % width) == 1) {
          longer[{next, left ^ (1U << next)}] += count;
        }
      }
    }
    return longer;
  }
};

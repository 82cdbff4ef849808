#include "sdk/spec.hpp"

using namespace judge::sdk;

using Grid = std::vector<std::vector<int>>;

struct Spec {
  static void validate(const Grid& grid) {
    require_grid("grid", grid, 1, 15);
    std::size_t with_gold = 0;
    for (const auto& row : grid) {
      require_each_between("grid", row, 0, 100);
      with_gold += row.size() - std::ranges::count(row, 0);
    }
    require_between("the number of cells with gold", with_gold, 0, 25);
  }

  static void generate(Cases& cases, Random& random) {
    for (int size = 1; size <= 7; ++size) {
      for (int round = 0; round < 7; ++round) cases.hidden("random", random_input(random, size));
    }
    cases.hidden("longest-row", scattered(random, 1, 15, 15));
    cases.hidden("longest-column", scattered(random, 15, 1, 14));
    cases.hidden("full-block", scattered(random, 4, 4, 16));
    cases.hidden("largest-without-gold", scattered(random, 15, 15, 0));
    cases.hidden("largest-scattered", scattered(random, 15, 15, 25));
    for (int count = 0; count < 4; ++count) cases.hidden("largest-vein", vein(random, 15, 25));
    Grid edge(15, std::vector(15, 0));
    for (int at = 2; at < 15; ++at) edge[14][at] = edge[at][14] = 100;
    cases.hidden("most-gold", edge);
    cases.hidden("most-walks", scattered(random, 5, 5, 25));
  }

  static Input random_input(Random& random, int size) {
    const int side = std::min(size + 1, 15);
    const int most = std::min(3 * size, 25);
    const int count = random.between(most / 2, most);
    if (random.one_in(2)) return vein(random, side, count);
    const int rows = random.between(side / 2, side);
    const int columns = random.between(side / 2, side);
    return scattered(random, rows, columns, std::min(count, rows * columns));
  }

  // Beyond the walks, all of which the reference takes too.
  static double plain_steps(const Grid& grid) {
    return 4 * static_cast<double>(grid.size()) * static_cast<double>(grid[0].size());
  }

  // A block of n cells in rows of five, and a stray cell so that no walk takes all the gold.
  static Input growth_input(int n) {
    Grid grid(7, std::vector(5, 0));
    for (int cell = 0; cell < std::min(n, 24); ++cell) grid[cell / 5][cell % 5] = cell + 1;
    grid[6][0] = 1;
    return grid;
  }

  static Grid scattered(Random& random, int rows, int columns, int count) {
    Grid grid(rows, std::vector(columns, 0));
    for (const int cell : random.distinct_values(count, 0, rows * columns - 1)) {
      grid[cell / columns][cell % columns] = random.between(1, 100);
    }
    return grid;
  }

  // Connected gold with many forks. It has few loops, which keeps the number of walks small.
  static Grid vein(Random& random, int side, int count) {
    Grid grid(side, std::vector(side, 0));
    const auto has_gold = [&](int row, int column) {
      return 0 <= row && row < side && 0 <= column && column < side && grid[row][column] > 0;
    };
    for (int placed = 0; placed < count;) {
      const int row = random.between(0, side - 1);
      const int column = random.between(0, side - 1);
      const int touching = has_gold(row - 1, column) + has_gold(row + 1, column) +
                           has_gold(row, column - 1) + has_gold(row, column + 1);
      if (has_gold(row, column) || (placed > 0 && touching == 0)) continue;
      if (touching > 1 && !random.one_in(6)) continue;
      grid[row][column] = random.between(1, 100);
      ++placed;
    }
    return grid;
  }
};

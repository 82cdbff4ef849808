#include "sdk/spec.hpp"

using namespace judge::sdk;

using Grid = std::vector<std::vector<int>>;

struct Spec {
  static void validate(const Grid& grid) {
    require_grid("grid", grid, 1, 20);
    require_between("the number of cells", grid.size() * grid[0].size(), 2, 20);
    std::map<int, int> cells_with;
    for (const auto& row : grid) {
      require_each_between("grid", row, -1, 2);
      for (const int cell : row) ++cells_with[cell];
    }
    require(cells_with[1] == 1, "grid must have exactly one start (1), but it has ", cells_with[1]);
    require(cells_with[2] == 1, "grid must have exactly one end (2), but it has ", cells_with[2]);
  }

  static void generate(Cases& cases, Random& random) {
    for (int start = 0; start < 6; ++start) {
      for (int end = 0; end < 6; ++end) {
        if (start != end) cases.hidden("two-by-three", open_grid(2, 3, start, end));
      }
    }
    for (int size = 2; size <= 6; ++size) {
      for (int round = 0; round < 12; ++round) cases.hidden("random", random_input(random, size));
    }
    cases.hidden("longest-row", open_grid(1, 20, 0, 19));
    cases.hidden("longest-column", open_grid(20, 1, 19, 0));
    cases.hidden("longest-row-missed", open_grid(1, 20, 0, 18));
    cases.hidden("two-rows", open_grid(2, 10, 0, 10));
    cases.hidden("two-columns", open_grid(10, 2, 4, 15));
    cases.hidden("corner-to-corner", open_grid(4, 5, 0, 19));
    cases.hidden("from-the-middle", open_grid(5, 4, 9, 0));
    // Steps alternate between the colours of a chessboard, and here both ends have the same one.
    cases.hidden("same-colour", open_grid(4, 5, 0, 4));
  }

  static Input random_input(Random& random, int size) {
    const int most_cells = 2 + 3 * std::min(size, 6);
    const int rows = random.between(size < 3 ? 1 : 2, std::min(size + 1, 5));
    const int columns = most_cells / rows;
    if (!random.one_in(3)) return around_a_walk(random, rows, columns);
    const std::vector<int> ends = random.distinct_values(2, 0, rows * columns - 1);
    Grid grid = open_grid(rows, columns, ends[0], ends[1]);
    for (auto& row : grid) {
      for (int& cell : row) {
        if (cell == 0 && random.one_in(8)) cell = -1;
      }
    }
    return grid;
  }

  static double plain_steps(const Grid& grid) {
    double open_cells = 0;
    for (const auto& row : grid) open_cells += static_cast<double>(std::ranges::count(row, 0));
    return 8 * std::pow(1.5, open_cells);
  }

  // The first n + 1 cells of a 5 by 4 grid.
  static Input growth_input(int n) {
    const int end = std::min(n, 19);
    Grid grid = open_grid(5, 4, 0, end);
    for (int cell = end + 1; cell < 20; ++cell) grid[cell / 4][cell % 4] = -1;
    return grid;
  }

  static Grid open_grid(int rows, int columns, int start, int end) {
    Grid grid(rows, std::vector(columns, 0));
    grid[start / columns][start % columns] = 1;
    grid[end / columns][end % columns] = 2;
    return grid;
  }

  // Only the cells of one random walk are open, so the answer is at least 1.
  static Grid around_a_walk(Random& random, int rows, int columns) {
    Grid grid(rows, std::vector(columns, -1));
    int cell = random.between(0, rows * columns - 1);
    grid[cell / columns][cell % columns] = 1;
    while (true) {
      std::vector<int> options;
      for (int next = 0; next < rows * columns; ++next) {
        const int distance =
            std::abs(next / columns - cell / columns) + std::abs(next % columns - cell % columns);
        if (distance == 1 && grid[next / columns][next % columns] == -1) options.push_back(next);
      }
      if (options.empty()) break;
      cell = random.pick(options);
      grid[cell / columns][cell % columns] = 0;
    }
    grid[cell / columns][cell % columns] = 2;
    return grid;
  }
};

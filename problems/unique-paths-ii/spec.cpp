#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  using Grid = std::vector<std::vector<int>>;
  static constexpr long long most_paths = 2'000'000'000;

  static void validate(const Grid& grid) {
    require_grid("obstacleGrid", grid, 1, 100);
    for (const auto& row : grid) require_each_between("obstacleGrid", row, 0, 1);
    require(count_routes(grid).to_end <= most_paths,
            "the answer must be at most 2,000,000,000, but this grid has more paths");
  }

  static void generate(Cases& cases, Random& random) {
    for (int mask = 0; mask < 16; ++mask) {
      cases.hidden("two-by-two", Grid{{mask & 1, mask >> 1 & 1}, {mask >> 2 & 1, mask >> 3}});
    }
    for (int cell = 0; cell < 12; ++cell) {
      Grid grid = open_grid(4, 3);
      grid[cell / 3][cell % 3] = 1;
      cases.hidden("obstacle-in-each-cell", grid);
    }
    for (int size = 2; size <= 11; ++size) {
      for (int round = 0; round < 4; ++round) cases.hidden("random", random_input(random, size));
    }
    cases.hidden("longest-row", open_grid(1, 100));
    cases.hidden("longest-column", open_grid(100, 1));
    cases.hidden("open-and-wide", open_grid(7, 100));
    cases.hidden("nearly-two-billion", open_grid(20, 16));
    cases.hidden("largest-grid", random_grid(random, 100, 100, true));

    // Billions of dead ends, for a search from either corner that forgets its zeros.
    cases.hidden("end-walled-off", with_end_walled_off(open_grid(7, 100)));
    cases.hidden("start-walled-off", turned(with_end_walled_off(open_grid(7, 100))));

    // Counts in the dead cells overflow 32 bits at side 20, and 64 bits at side 40.
    for (const int side : {20, 40}) {
      Grid grid = open_grid(side, side);
      for (int column = 1; column < side; ++column) grid[side - 2][column] = 1;
      cases.challenge("dead-cells-before-a-wall", grid);
      cases.challenge("dead-cells-behind-a-wall", turned(grid));
    }
    cases.challenge("largest-dead-area", with_end_walled_off(open_grid(100, 100)));
  }

  static Input random_input(Random& random, int size) {
    const int longest = std::min(size, 99) + 1;
    const int shortest = random.one_in(4) ? 1 : (longest + 1) / 2;
    const int rows = random.between(shortest, longest);
    const int columns = random.between(shortest, longest);
    const bool keep_a_path = !random.one_in(4);
    return random_grid(random, rows, columns, keep_a_path);
  }

  // The hidden cases already need a memo or a table.
  static double plain_steps(const Grid& grid) {
    return 4 * static_cast<double>(grid.size()) * static_cast<double>(grid[0].size());
  }

  static Input growth_input(int n) {
    Grid grid = open_grid(n, n);
    if (n >= 3) grid[n / 2][n / 2] = 1;
    return grid;
  }

  static Grid open_grid(int rows, int columns) { return Grid(rows, std::vector(columns, 0)); }

  static Grid turned(Grid grid) {
    std::ranges::reverse(grid);
    for (auto& row : grid) std::ranges::reverse(row);
    return grid;
  }

  static Grid with_end_walled_off(Grid grid) {
    grid[grid.size() - 2].back() = 1;
    grid.back()[grid[0].size() - 2] = 1;
    return grid;
  }

  /// Adds obstacles until a table of ints, filled from either corner, cannot overflow.
  static Grid random_grid(Random& random, int rows, int columns, bool keep_a_path) {
    std::string steps = std::string(rows - 1, 'v') + std::string(columns - 1, '>');
    random.shuffle(steps);
    Grid grid = open_grid(rows, columns);
    const int rarity = random.between(4, 12);
    do {
      for (auto& row : grid) {
        for (int& cell : row) cell |= random.one_in(rarity) ? 1 : 0;
      }
      if (keep_a_path) clear_path(grid, steps);
    } while (count_routes(grid).largest > most_paths ||
             count_routes(turned(grid)).largest > most_paths);
    return grid;
  }

  static void clear_path(Grid& grid, std::string_view steps) {
    int row = 0;
    int column = 0;
    grid[0][0] = 0;
    for (const char step : steps) {
      ++(step == 'v' ? row : column);
      grid[row][column] = 0;
    }
  }

  /// Routes from the start. Counts stop just above most_paths.
  struct Routes {
    long long to_end = 0;
    long long largest = 0;  ///< Into any cell, even a blocked one.
  };

  static Routes count_routes(const Grid& grid) {
    std::vector<long long> routes(grid[0].size() + 1);
    routes[1] = 1;
    long long largest = 0;
    for (const auto& row : grid) {
      for (std::size_t column = 0; column < row.size(); ++column) {
        const long long arriving = std::min(routes[column] + routes[column + 1], most_paths + 1);
        largest = std::max(largest, arriving);
        routes[column + 1] = row[column] == 1 ? 0 : arriving;
      }
    }
    return {routes.back(), largest};
  }
};

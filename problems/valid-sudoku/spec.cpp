#include "sdk/spec.hpp"

using namespace judge::sdk;

using Board = std::vector<std::vector<char>>;

// A unit is a row (0 to 8), a column (9 to 17) or a box (18 to 26).
struct Spec {
  static void validate(const Board& board) {
    require_grid("board", board, 9, 9);
    for (const auto& row : board) require_alphabet("board", row, "123456789.");
  }

  static void generate(Cases& cases, Random& random) {
    // Each unit is once the only one with a repeat, next to the valid board that it was made from.
    for (int unit = 0; unit < 27; ++unit) {
      Board board = valid_board(random, 3 * unit + 3);
      cases.hidden("valid", board);
      add_repeat(random, board, unit, static_cast<char>('1' + (unit + unit / 9) % 9));
      cases.hidden(unit < 9    ? "repeat-in-row"
                   : unit < 18 ? "repeat-in-column"
                               : "repeat-in-box",
                   board);
    }
    for (int size = 1; size <= 20; ++size) cases.hidden("random", random_input(random, size));
    // Each pair of places in a box that no row or column joins.
    for (int first = 0; first < 9; ++first) {
      for (int second = 0; second < first; ++second) {
        const std::vector<int> cells = cells_of(18 + (first + second) % 9);
        if (shared_units(cells[first], cells[second]) != 1) continue;
        Board board(9, std::vector(9, '.'));
        at(board, cells[first]) = '1';
        cases.hidden("one-digit", board);
        at(board, cells[second]) = '1';
        cases.hidden("pair-in-box", board);
      }
    }
  }

  static Input random_input(Random& random, int size) {
    Board board = valid_board(random, random.between(1, 9 * std::min(size, 9)));
    const char digit = random.pick(decimal_digits.substr(1));
    if (random.one_in(3)) {
      add_repeat(random, board, random.between(0, 26), digit);
    } else {
      // A stray digit often leaves a board that is valid but cannot be completed.
      at(board, random.between(0, 80)) = digit;
    }
    return board;
  }

  static double plain_steps(const Board& board) { return std::pow(board.size(), 3); }

  static void check(const Board& board, bool valid) {
    for (int unit = 0; unit < 27; ++unit) {
      std::set<char> seen;
      for (const int cell : cells_of(unit)) {
        const char digit = board[cell / 9][cell % 9];
        if (digit == '.' || seen.insert(digit).second) continue;
        require(!valid, "the digit ", digit, " repeats in ", name_of(unit));
        return;
      }
    }
    require(valid, "no digit repeats in any row, column or box");
  }

  static std::string name_of(int unit) {
    if (unit < 18) return text(unit < 9 ? "row " : "column ", unit % 9);
    const int top = unit % 9 / 3 * 3;
    const int left = unit % 3 * 3;
    return text("the box of rows ", top, " to ", top + 2, " and columns ", left, " to ", left + 2);
  }

  static char& at(Board& board, int cell) { return board[cell / 9][cell % 9]; }

  static std::array<int, 3> units_of(int cell) {
    return {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
  }

  static std::vector<int> cells_of(int unit) {
    std::vector<int> cells;
    for (int cell = 0; cell < 81; ++cell) {
      if (units_of(cell)[unit / 9] == unit) cells.push_back(cell);
    }
    return cells;
  }

  static int shared_units(int cell, int other) {
    int count = 0;
    for (int kind = 0; kind < 3; ++kind) count += units_of(cell)[kind] == units_of(other)[kind];
    return count;
  }

  // Part of a full board, each of whose rows is the same order of digits, shifted.
  static Board valid_board(Random& random, int filled) {
    const std::vector<int> digits = random.distinct_values(9, '1', '9');
    Board board(9, std::vector(9, '.'));
    for (const int cell : random.distinct_values(filled, 0, 80)) {
      const int row = cell / 9;
      at(board, cell) = static_cast<char>(digits[(3 * row + row / 3 + cell) % 9]);
    }
    return board;
  }

  // Makes the digit repeat in this unit and in no other.
  static void add_repeat(Random& random, Board& board, int unit, char digit) {
    const std::vector<int> cells = cells_of(unit);
    const int first = random.pick(cells);
    int second = first;
    while (shared_units(first, second) != 1) second = random.pick(cells);
    for (int cell = 0; cell < 81; ++cell) {
      const bool clashes = shared_units(cell, first) + shared_units(cell, second) > 0;
      if (clashes && at(board, cell) == digit) at(board, cell) = '.';
    }
    at(board, first) = at(board, second) = digit;
  }
};

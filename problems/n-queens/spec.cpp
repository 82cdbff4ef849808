#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int n) { require_between("n", n, 1, 9); }

  static void generate(Cases& cases, Random& /*random*/) {
    for (int n = 1; n <= 9; ++n) cases.hidden(text("side-", n), n);
  }

  static Input random_input(Random& random, int size) {
    return random.between(1, std::min(size + 2, 9));
  }

  static Input growth_input(int n) { return n; }

  static void check(int n, const std::vector<std::vector<std::string>>& boards) {
    for (const auto& board : boards) check_board(n, board);
  }

  static void check_board(int n, const std::vector<std::string>& board) {
    const std::string name = text("the board ", board);
    require(std::ssize(board) == n, name, " has ", board.size(), " rows instead of ", n);
    std::vector<std::pair<int, int>> queens;
    for (int row = 0; row < n; ++row) {
      require(std::ssize(board[row]) == n, "row ", row, " of ", name, " is not ", n, " long");
      require_alphabet(name, board[row], "Q.");
      for (int column = 0; column < n; ++column) {
        if (board[row][column] == 'Q') queens.emplace_back(row, column);
      }
    }
    require(std::ssize(queens) == n, name, " should have ", n, " queens, but has ", queens.size());
    for (int later = 0; later < n; ++later) {
      for (int earlier = 0; earlier < later; ++earlier) {
        const auto [row, column] = queens[later];
        const auto [other_row, other_column] = queens[earlier];
        const std::string pair = text("on ", name, ", the queens at row ", other_row, ", column ",
                                      other_column, " and row ", row, ", column ", column);
        require(row != other_row, pair, " share a row");
        require(column != other_column, pair, " share a column");
        require(row - other_row != std::abs(column - other_column), pair, " share a diagonal");
      }
    }
  }
};

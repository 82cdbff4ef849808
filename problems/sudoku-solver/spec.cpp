#include "sdk/spec.hpp"
#include "sdk/hard_cases.hpp"

using namespace judge::sdk;

using Board = std::vector<std::vector<char>>;

// Sudoku as exact cover. A move, 9 * cell + digit, meets four of 324 needs: its cell needs a digit,
// and its row, column and box need that digit. A solution meets every need once.
class Cover {
 public:
  Cover() {
    open_moves_.fill(9);
    failures_.fill(1);
  }

  explicit Cover(const Board& board) : Cover() {
    for (int cell = 0; cell < 81; ++cell) {
      const char clue = board[cell / 9][cell % 9];
      if (clue != '.') play(9 * cell + clue - '1', 1);
    }
  }

  // A change of 1 makes the move and -1 takes it back, in any order.
  void play(int move, int change) {
    for (const int need : needs_of(move)) {
      met_[need] = change > 0;
      for (const int rival : moves_for(need)) forbid(rival, change);
    }
    if (change > 0) digits_[move / 9] = move % 9;
  }

  void forbid(int move, int change) {
    const bool was_open = bans_[move] == 0;
    bans_[move] += change;
    if (!was_open && bans_[move] != 0) return;
    for (const int need : needs_of(move)) open_moves_[need] -= change;
  }

  int count_solutions(int limit) {
    const int need = tightest_need();
    if (need < 0) {
      solution_ = digits_;
      return 1;
    }
    if (open_moves_[need] == 0) ++failures_[need];
    int count = 0;
    for (const int move : moves_for(need)) {
      if (bans_[move] != 0 || count == limit) continue;
      play(move, 1);
      count += count_solutions(limit - count);
      play(move, -1);
    }
    return count;
  }

  int solution_move(int cell) const { return 9 * cell + solution_[cell]; }

 private:
  static std::array<int, 4> needs_of(int move) {
    const int cell = move / 9;
    const int row = cell / 9;
    const int column = cell % 9;
    const int box = row / 3 * 3 + column / 3;
    const int digit = move % 9;
    return {cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * box + digit};
  }

  static const std::vector<int>& moves_for(int need) {
    static const auto table = [] {
      std::array<std::vector<int>, 324> moves;
      for (int move = 0; move < 729; ++move) {
        for (const int met : needs_of(move)) moves[met].push_back(move);
      }
      return moves;
    }();
    return table[need];
  }

  // Needs that have failed before come first. Otherwise a sparse board with one impossible corner
  // would have that corner refuted again for every way of filling the rest.
  int tightest_need() const {
    int best = -1;
    for (int need = 0; need < 324; ++need) {
      if (met_[need]) continue;
      if (open_moves_[need] <= 1) return need;
      if (best < 0 || open_moves_[need] * failures_[best] < open_moves_[best] * failures_[need]) {
        best = need;
      }
    }
    return best;
  }

  std::array<bool, 324> met_{};
  std::array<int, 324> open_moves_{};
  std::array<long long, 324> failures_{};
  std::array<int, 729> bans_{};
  std::array<int, 81> digits_{};
  std::array<int, 81> solution_{};
};

struct Spec {
  static void validate(const Board& board) {
    require_shape(board);
    for (const auto& row : board) require_alphabet("board", row, "123456789.");
    require_no_repeats(board);
    const int solutions = Cover(board).count_solutions(2);
    require(solutions == 1, "board must have exactly one solution, but it has ",
            solutions == 0 ? "none" : "several");
  }

  static void generate(Cases& cases, Random& random) {
    for (int blanks = 1; blanks <= 50; blanks += blanks < 10 ? 1 : 2) {
      cases.hidden(text("blanks-", blanks), puzzle(random, blanks));
    }
    for (int count = 0; count < 10; ++count) cases.hidden("sparse", gentle_puzzle(random, 52));
    add_challenges(cases);
    for (int count = 0; count < 2; ++count) cases.hidden("found-late", late_puzzle(random));
  }

  // A puzzle that needs much guessing, though its whole tree stays modest from either end.
  static Board late_puzzle(Random& random) {
    constexpr int most_steps = 100'000;
    const auto draw = [&](const auto&... /*best*/) { return puzzle(random, 56); };
    return hardest(draw(), 10, draw, [](Board board) {
      int fewest = most_steps;
      for (int turn = 0; turn < 2; ++turn) {
        int budget = most_steps;
        spend(board, 0, budget);
        if (budget <= 0) return -1;
        fewest = std::min(fewest, most_steps - budget);
        std::ranges::reverse(board);
        for (auto& row : board) std::ranges::reverse(row);
      }
      return fewest;
    });
  }

  // The top rows of this board can be filled in very many ways, and its solution starts with the
  // digits that are tried last. The copies do the same to other orders of cells and of digits.
  static void add_challenges(Cases& cases) {
    constexpr std::string_view clues =
        "...4..1.."
        ".....9..."
        "5.7......"
        "........."
        ".2.1....."
        "..3....85"
        "....5..73"
        ".1.2....."
        ".4......9";
    Board board(9);
    for (int cell = 0; cell < 81; ++cell) board[cell / 9].push_back(clues[cell]);
    for (const std::string_view labels : {"987654321", "123456789"}) {
      const Board by_rows = relabelled(board, labels);
      Board by_columns = by_rows;
      Board backwards = by_rows;
      for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 9; ++column) {
          by_columns[column][row] = backwards[8 - row][8 - column] = by_rows[row][column];
        }
      }
      cases.challenge("against-rows", by_rows);
      cases.challenge("against-columns", by_columns);
      cases.challenge("against-backwards", backwards);
    }
  }

  // Renames the digits so that the first row of the solution reads `labels`.
  static Board relabelled(Board board, std::string_view labels) {
    Cover cover(board);
    cover.count_solutions(1);
    std::array<char, 9> label_of{};
    for (int cell = 0; cell < 9; ++cell) label_of[cover.solution_move(cell) % 9] = labels[cell];
    for (auto& row : board) {
      for (char& clue : row) {
        if (clue != '.') clue = label_of[clue - '1'];
      }
    }
    return board;
  }

  static Input random_input(Random& random, int size) {
    const int most = 5 * std::min(size, 13);
    return puzzle(random, random.between(most - 4, most));
  }

  static double plain_steps(const Board& board) {
    constexpr int steps_per_cell = 80;
    Board copy = board;
    int budget = most_sweep_steps / steps_per_cell;
    spend(copy, 0, budget);
    return most_sweep_steps - steps_per_cell * budget;
  }

  // One board that loses three more clues at each step, while its solution stays unique.
  static Input growth_input(int n) {
    Random random(1);
    return puzzle(random, 3 * std::min(n, 27));
  }

  static void check(const Board& board, const Board& answer) {
    require_shape(answer);
    for (int cell = 0; cell < 81; ++cell) {
      const char clue = board[cell / 9][cell % 9];
      const char digit = answer[cell / 9][cell % 9];
      require(clue == '.' || digit == clue, "the clue ", clue, " at ", place(cell),
              " was changed to ", shown(digit));
    }
    for (int cell = 0; cell < 81; ++cell) {
      const char digit = answer[cell / 9][cell % 9];
      require(digit != '.', "the cell at ", place(cell), " is still empty");
      require('1' <= digit && digit <= '9', "the cell at ", place(cell), " holds ", shown(digit),
              ", which is not one of '1' to '9'");
    }
    require_no_repeats(answer);
  }

  static std::string place(int cell) { return text("row ", cell / 9, ", column ", cell % 9); }

  static std::string shown(char letter) {
    if (' ' <= letter && letter <= '~') return text("'", letter, "'");
    return text("the character with code ", static_cast<unsigned char>(letter));
  }

  static void require_shape(const Board& board) {
    require(board.size() == 9, "board must have 9 rows, but it has ", board.size());
    for (const auto& row : board) {
      require(row.size() == 9, "each row of board must have 9 cells, but one has ", row.size());
    }
  }

  static void require_no_repeats(const Board& board) {
    std::array<std::array<int, 9>, 9> in_row{};
    auto in_column = in_row;
    auto in_box = in_row;
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        const char digit = board[row][column];
        if (digit == '.') continue;
        const int top = row / 3 * 3;
        const int left = column / 3 * 3;
        require(++in_row[row][digit - '1'] == 1, "the digit ", digit, " repeats in row ", row);
        require(++in_column[column][digit - '1'] == 1, "the digit ", digit, " repeats in column ",
                column);
        require(++in_box[top + left / 3][digit - '1'] == 1, "the digit ", digit,
                " repeats in the box of rows ", top, " to ", top + 2, " and columns ", left, " to ",
                left + 2);
      }
    }
  }

  static Board full_board(Random& random) {
    // The three boxes on the diagonal do not constrain each other.
    Cover cover;
    for (int box = 0; box < 3; ++box) {
      const std::vector<int> digits = random.distinct_values(9, 0, 8);
      for (int at = 0; at < 9; ++at) {
        cover.play(9 * (30 * box + at / 3 * 9 + at % 3) + digits[at], 1);
      }
    }
    cover.count_solutions(1);
    Board board(9);
    for (int cell = 0; cell < 81; ++cell) {
      board[cell / 9].push_back(static_cast<char>('1' + cover.solution_move(cell) % 9));
    }
    return board;
  }

  // Removes up to `blanks` clues, each only if no solution has another digit in its cell.
  static Board puzzle(Random& random, int blanks) {
    Board board = full_board(random);
    Cover cover(board);
    std::vector<int> cells(81);
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    for (const int cell : cells) {
      if (blanks == 0) break;
      char& clue = board[cell / 9][cell % 9];
      const int move = 9 * cell + clue - '1';
      cover.play(move, -1);
      cover.forbid(move, 1);
      const bool needed = cover.count_solutions(1) > 0;
      cover.forbid(move, -1);
      if (needed) {
        cover.play(move, 1);
      } else {
        clue = '.';
        --blanks;
      }
    }
    return board;
  }

  // A puzzle whose whole search tree in reading order is small, so any order of digits is quick.
  static Board gentle_puzzle(Random& random, int blanks) {
    while (true) {
      Board board = puzzle(random, blanks);
      int budget = 3000;
      spend(board, 0, budget);
      if (budget > 0) return board;
    }
  }

  static void spend(Board& board, int cell, int& budget) {
    while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
    if (cell == 81 || --budget <= 0) return;
    const int row = cell / 9;
    const int column = cell % 9;
    for (char digit = '1'; digit <= '9'; ++digit) {
      bool fits = true;
      for (int at = 0; at < 9; ++at) {
        fits = fits && board[row][at] != digit && board[at][column] != digit &&
               board[row / 3 * 3 + at / 3][column / 3 * 3 + at % 3] != digit;
      }
      if (!fits) continue;
      board[row][column] = digit;
      spend(board, cell + 1, budget);
      board[row][column] = '.';
    }
  }
};

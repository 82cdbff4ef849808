#include "sdk/spec.hpp"
#include "sdk/spelling.hpp"

using namespace judge::sdk;

using Board = std::vector<std::vector<char>>;

struct Spec {
  static std::string letters() { return text(capitals, lowercase); }

  static void validate(const Board& board, const std::string& word) {
    require_grid("board", board, 1, 6);
    for (const auto& row : board) require_alphabet("board", row, letters());
    require_length("word", word, 1, 15);
    require_alphabet("word", word, letters());
  }

  static void generate(Cases& cases, Random& random) {
    for (int size = 1; size <= 7; ++size) {
      for (int round = 0; round < 12; ++round) cases.hidden("random", random_input(random, size));
    }
    for (int rows = 1; rows <= 6; ++rows) {
      for (int columns = 1; columns <= 6; ++columns) {
        const Board board = random_board(random, rows, columns, letters());
        const bool honest = (rows + columns) % 2 == 0;
        cases.hidden("every-shape",
                     {board, honest ? trace(random, board, 15) : near_miss(random, board, 15)});
      }
    }
    cases.hidden("fills-the-board", {uniform(3, 5), std::string(15, 'A')});
    cases.hidden("one-cell-short", {uniform(2, 6), std::string(13, 'A')});
    cases.hidden("letters-apart", {corners(5), "AAAAAAAAAABB"});
    cases.hidden("letters-apart", {corners(6), "BBAAAAAAAAAAAAA"});
    Board late = uniform(6, 6);
    late[5][5] = 'B';
    cases.hidden("far-corner", {late, "AAAAAAAAAAAAAAB"});
    cases.hidden("most-paths", {uniform(6, 6), "AAAAAAAAAAAAAAB"});
    // The counts of one letter, and of the cells that could start the word, pass narrow fields.
    for (const int count : type_edges(7, 35)) {
      Board board = uniform(6, 6);
      for (int cell = count; cell < 36; ++cell) board[cell / 6][cell % 6] = 'z';
      cases.hidden("many-of-one-letter", {board, "AAAAAAAz"});
    }
    // Only the last corner in some order of search leads anywhere.
    for (const auto& [row, column] : {std::pair(0, 0), {0, 4}, {4, 0}, {4, 4}}) {
      Board board = uniform(5, 5);
      board[row][column] = 'B';
      board[2][2] = 'C';
      cases.hidden("found-late", {board, "CAAAAAAAAAAAAAB"});
    }
  }

  static Input random_input(Random& random, int size) {
    const int side = std::min(size + 1, 6);
    const int rows = random.between(side / 2, side);
    const int columns = random.between(side / 2, side);
    // Few letters make many paths that start well and then fail.
    const Board board = random_board(random, rows, columns, random.one_in(2) ? "ab" : "aAzZ");
    const int longest = std::min(2 * size + 2, 15);
    const int length = random.between(longest / 2, longest);
    return {board,
            random.one_in(4) ? trace(random, board, length) : near_miss(random, board, length)};
  }

  static double plain_steps(const Board& board, const std::string& word) {
    return static_cast<double>(steps_to_spell(board, {word}, most_sweep_steps));
  }

  static Input growth_input(int n) {
    return {corners(6), std::string(std::min(n, 13), 'A') + "BB"};
  }

  static Board uniform(int rows, int columns) {
    return {std::size_t(rows), std::vector(columns, 'A')};
  }

  // Two Bs that do not touch, so counting letters cannot refuse a word with BB.
  static Board corners(int side) {
    Board board = uniform(side, side);
    board.front().front() = board.back().back() = 'B';
    return board;
  }

  static Board random_board(Random& random, int rows, int columns, std::string_view alphabet) {
    Board board;
    for (int row = 0; row < rows; ++row) {
      const std::string line = random.word(columns, alphabet);
      board.emplace_back(line.begin(), line.end());
    }
    return board;
  }

  enum class Cheat { none, reuse, diagonal };

  // The letters along a random walk, which ends early if it gets stuck.
  static std::string trace(Random& random, const Board& board, int length,
                           Cheat cheat = Cheat::none) {
    const int columns = static_cast<int>(board[0].size());
    const int cells = static_cast<int>(board.size()) * columns;
    std::vector<int> path;
    std::vector<int> options(cells);
    std::iota(options.begin(), options.end(), 0);
    std::string word;
    while (std::ssize(word) < length && !options.empty()) {
      const int cell = random.pick(options);
      path.push_back(cell);
      word += board[cell / columns][cell % columns];
      options.clear();
      for (int next = 0; next < cells; ++next) {
        const int down = std::abs(next / columns - cell / columns);
        const int across = std::abs(next % columns - cell % columns);
        const bool touches = down + across == 1 || (cheat == Cheat::diagonal && down * across == 1);
        const bool allowed = cheat == Cheat::reuse || std::ranges::count(path, next) == 0;
        if (touches && allowed) options.push_back(next);
      }
    }
    return word;
  }

  // A word made by breaking one rule. Another path may still spell it.
  static std::string near_miss(Random& random, const Board& board, int length) {
    if (random.one_in(3)) return trace(random, board, length, Cheat::reuse);
    if (random.one_in(2)) return trace(random, board, length, Cheat::diagonal);
    std::string word = trace(random, board, length);
    const int last = static_cast<int>(word.size()) - 1;
    word[random.one_in(2) ? last : random.between(0, last)] ^= 'a' ^ 'A';
    return word;
  }
};

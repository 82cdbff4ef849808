#include "sdk/spec.hpp"
#include "sdk/collisions.hpp"
#include "sdk/spelling.hpp"

using namespace judge::sdk;

using Board = std::vector<std::vector<char>>;
using Words = std::vector<std::string>;

struct Spec {
  static void validate(const Board& board, const Words& words) {
    require_grid("board", board, 1, 12);
    for (const auto& row : board) require_alphabet("board", row, lowercase);
    require_length("words", words, 1, 30000);
    for (const std::string& word : words) {
      require_length("each word", word, 1, 10);
      require_alphabet("a word", word, lowercase);
    }
    require_distinct("words", words);
  }

  static void generate(Cases& cases, Random& random) {
    for (int size = 1; size <= 8; ++size) {
      for (int round = 0; round < 4; ++round) cases.hidden("random", random_input(random, size));
    }
    for (const auto& [rows, columns] : {std::pair(1, 12), {12, 1}, {12, 12}}) {
      const Board board = random_board(random, rows, columns, lowercase);
      cases.hidden("longest-side", {board, words_for(random, board, rows * columns, 10)});
    }
    Words runs;
    for (int length = 1; length <= 10; ++length) runs.emplace_back(length, 'a');
    cases.hidden("one-letter", {Board(3, std::vector(3, 'a')), runs});
    cases.hidden("most-words", {random_board(random, 4, 4, "abcz"), shortest_words("", 30000)});
    // Few words share a start, so their trie has over 100,000 nodes.
    std::set<std::string> unrelated{"abcdefghij"};
    while (unrelated.size() < 14000) unrelated.insert(random.word(10, lowercase));
    cases.hidden("largest-trie", {Board{{'a', 'b', 'c', 'd', 'e'}, {'j', 'i', 'h', 'g', 'f'}},
                                  Words(unrelated.begin(), unrelated.end())});

    // Every letter is on the board, so counting letters refuses few of the words.
    Board field(12, std::vector(12, 'a'));
    for (int at = 0; at < 25; ++at) field[at / 12][at % 12] = lowercase[at + 1];
    Words alike = shortest_words("aaaaaaaa", 26 + 26 * 26);
    for (int count = 0; count < 6000; ++count) {
      alike.push_back(text("aaaaaaa", lowercase[1 + count % 25], lowercase[count / 25 % 26],
                           lowercase[count / (25 * 26)]));
    }
    cases.challenge("same-start", {field, alike});
    for (const int count : type_edges(7, 143)) {
      Board board(12, std::vector(12, 'b'));
      for (int cell = 0; cell < count; ++cell) board[cell / 12][cell % 12] = 'a';
      cases.hidden("many-of-one-letter", {board, Words{"a", "aaab", "abb", "ba", "bca"}});
    }
    add_collisions(cases);
  }

  // Each row spells a word, and its twin with the same hash is asked for, both ways round.
  static void add_collisions(Cases& cases) {
    Board board;
    std::set<std::string> words;
    const auto finish_board = [&] {
      cases.hidden("hashes-collide", {board, Words(words.begin(), words.end())});
      board.clear();
      words.clear();
    };
    for (const Hash& hash :
         usual_hashes({26, 27, 29, 31, 33, 37, 53, 101, 127, 128, 131, 256, 257})) {
      const auto twins = colliding_words(hash, 10);
      if (!twins) continue;
      if (board.size() == 12) finish_board();
      const auto& [shown, absent] = *twins;
      board.emplace_back(shown.begin(), shown.end()).resize(10, 'z');
      words.insert({absent, {absent.rbegin(), absent.rend()}});
    }
    finish_board();
  }

  static Input random_input(Random& random, int size) {
    const int side = std::min(size + 1, 12);
    const int rows = random.between(side / 2, side);
    const int columns = random.between(side / 2, side);
    const Board board = random_board(random, rows, columns, random.one_in(2) ? "abz" : "aeimstz");
    return {board, words_for(random, board, std::min(3 * size, 300), std::min(size + 3, 10))};
  }

  static double plain_steps(const Board& board, const Words& words) {
    return static_cast<double>(steps_to_spell(board, words, most_sweep_steps));
  }

  static Input growth_input(int n) {
    return {Board(12, std::vector(12, 'a')), shortest_words(std::string(std::min(n, 9), 'a'), 26)};
  }

  static Board random_board(Random& random, int rows, int columns, std::string_view alphabet) {
    Board board;
    for (int row = 0; row < rows; ++row) {
      const std::string line = random.word(columns, alphabet);
      board.emplace_back(line.begin(), line.end());
    }
    return board;
  }

  // The start followed by a to z, then by aa to zz, and so on.
  static Words shortest_words(const std::string& start, int count) {
    Words words;
    for (int index = 0; index < count; ++index) {
      words.push_back((index < 26 ? start : words[index / 26 - 1]) + lowercase[index % 26]);
    }
    return words;
  }

  // Words that are on the board, their prefixes, and near misses.
  static Words words_for(Random& random, const Board& board, int count, int longest) {
    std::set<std::string> distinct;
    for (int made = 0; made < count; ++made) {
      const bool reuses_cells = random.one_in(3);
      std::string word = trace(random, board, random.between(1, longest), reuses_cells);
      if (random.one_in(4)) distinct.insert(word.substr(0, (word.size() + 1) / 2));
      if (random.one_in(3)) word.back() = random.pick(lowercase);
      distinct.insert(word);
    }
    Words words(distinct.begin(), distinct.end());
    random.shuffle(words);
    return words;
  }

  // The letters along a random walk, which ends early if it gets stuck.
  static std::string trace(Random& random, const Board& board, int length, bool reuses_cells) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    const int start = random.between(0, rows * columns - 1);
    std::vector<std::pair<int, int>> options{{start / columns, start % columns}};
    std::set<std::pair<int, int>> used;
    std::string word;
    while (std::ssize(word) < length && !options.empty()) {
      const auto [row, column] = random.pick(options);
      word += board[row][column];
      if (!reuses_cells) used.emplace(row, column);
      options = {{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}};
      std::erase_if(options, [&](const std::pair<int, int>& cell) {
        return cell.first < 0 || cell.first >= rows || cell.second < 0 || cell.second >= columns ||
               used.contains(cell);
      });
    }
    return word;
  }
};

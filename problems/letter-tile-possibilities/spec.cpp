#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::string& tiles) {
    require_length("tiles", tiles, 1, 7);
    require_alphabet("tiles", tiles, capitals);
  }

  // The answer depends only on how often each letter occurs, so every such pattern has a case.
  static void generate(Cases& cases, Random& random) {
    std::string letters(capitals);
    random.shuffle(letters);
    add_patterns(cases, random, letters, "", 7);
    // Whichever letter a solution takes for a marker, some case holds it.
    for (std::size_t first = 0; first < letters.size(); first += 2) {
      cases.hidden("pair-apart", std::string{letters[first], letters[first + 1], letters[first]});
    }
  }

  // Adds every pattern that continues `tiles` with runs of at most `longest_run` equal letters.
  static void add_patterns(Cases& cases, Random& random, std::string unused,
                           const std::string& tiles, int longest_run) {
    random.shuffle(unused);
    const char letter = unused.back();
    unused.pop_back();
    for (int run = 1; run <= longest_run && std::ssize(tiles) + run <= 7; ++run) {
      std::string longer = tiles + std::string(run, letter);
      random.shuffle(longer);
      cases.hidden(text("length-", longer.size()), longer);
      add_patterns(cases, random, unused, longer, run);
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = random.between(1, std::min(size, 7));
    const std::string pool = random.word(length + 1, capitals);
    return random.word(length, pool);
  }

  static Input growth_input(int n) { return std::string(capitals.substr(0, n)); }
};

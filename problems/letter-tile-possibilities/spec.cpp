#include "sdk/spec.hpp"
#include "sdk/collisions.hpp"
#include "sdk/hard_cases.hpp"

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
    for (const Hash& hash : usual_hashes({31, 37, 131})) {
      if (!hash.fits_32_bits()) continue;
      const auto draw = [&] {
        random.shuffle(letters);
        return letters.substr(0, 7);
      };
      const auto tiles =
          first_such(150, draw, [&](const auto& drawn) { return collide(drawn, hash); });
      if (tiles) cases.hidden("hashes-collide", *tiles);
    }
  }

  // Whether two sequences of these different tiles have one hash, with 1 for 'A'.
  static bool collide(const std::string& tiles, const Hash& hash) {
    std::vector<unsigned> seen(1 << 15);
    const auto extend = [&](const auto& self, unsigned used, long long value) -> bool {
      for (std::size_t at = 0; at < tiles.size(); ++at) {
        if ((used >> at & 1) != 0) continue;
        const long long longer = hash.extended(value, tiles[at] - 'A' + 1);
        std::size_t slot = longer * 40503 % 32749;
        while (seen[slot] != 0 && seen[slot] != longer) slot = (slot + 1) % seen.size();
        if (std::exchange(seen[slot], longer) != 0 || self(self, used | 1 << at, longer))
          return true;
      }
      return false;
    };
    return extend(extend, 0, 0);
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

  // Each order of the tiles goes into a set.
  static double plain_steps(const std::string& tiles) { return 30 * std::tgamma(tiles.size() + 1); }

  static Input growth_input(int n) { return std::string(capitals.substr(0, n)); }
};

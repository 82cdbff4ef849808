#include "sdk/spec.hpp"
#include "sdk/packing.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& matchsticks) {
    require_length("matchsticks", matchsticks, 1, 15);
    require_each_between("matchsticks", matchsticks, 1, 100'000'000);
  }

  // Longer inputs are picked in hidden.txt, as random ones can stall a plain search.
  static void generate(Cases& cases, Random& random) {
    for (int count = 5; count <= 11; ++count) {
      for (const int side : {12, 500, 99'999'999}) {
        cases.hidden(text("cut-square-", count), pieces(random, count, 4, side));
        cases.hidden(text("one-unit-moved-", count), nudged(pieces(random, count, 4, side)));
      }
    }
    for (const int count : {13, 14, 15, 15}) {
      cases.hidden("found-late", packed_late(random, count, 4, 1000, 3'000'000));
    }
    for (const int side : type_edges(15, 100'000'000)) {
      cases.hidden("side-at-an-edge", random.one_in(2) ? pieces(random, 7, 4, side)
                                                       : nudged(pieces(random, 7, 4, side)));
    }
  }

  static Input random_input(Random& random, int size) {
    const int most = std::min(size + 3, 15);
    if (random.one_in(5)) return random.values(random.between(1, most), 1, std::min(size + 1, 100));
    const int count = random.between(4, most);
    const int longest = size > 8 && random.one_in(3) ? 100'000'000 : 4 * (most - 3);
    const int side = random.between((count + 3) / 4, longest);
    const std::vector<int> sticks = pieces(random, count, 4, side);
    return random.one_in(2) ? nudged(sticks) : sticks;
  }

  static double plain_steps(const std::vector<int>& matchsticks) {
    const double by_masks = 4 * std::pow(2, matchsticks.size());
    if (by_masks > most_sweep_steps) return by_masks;
    return by_masks + static_cast<double>(steps_to_pack(matchsticks, 4, most_sweep_steps));
  }

  // From n = 5, the sides have an odd length but only two sticks do, so every attempt fails late.
  static Input growth_input(int n) {
    std::vector<int> sticks(n, 2);
    if (n < 5) return sticks;
    sticks[0] = 1;
    sticks[1] = 1;
    while (std::accumulate(sticks.begin(), sticks.end(), 0) % 8 != 4) sticks[1] += 2;
    return sticks;
  }
};

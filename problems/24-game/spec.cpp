#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& cards) {
    require(cards.size() == 4, "there must be exactly 4 cards, but there are ", cards.size());
    require_each_between("cards", cards, 1, 9);
  }

  // All 495 hands, each in one random order. Most have a solution, so the answers are not balanced.
  static void generate(Cases& cases, Random& random) {
    for (int first = 1; first <= 9; ++first) {
      for (int second = first; second <= 9; ++second) {
        for (int third = second; third <= 9; ++third) {
          for (int fourth = third; fourth <= 9; ++fourth) {
            std::vector<int> cards{first, second, third, fourth};
            random.shuffle(cards);
            cases.hidden(text("hand-", first, second, third, fourth), cards);
          }
        }
      }
    }
  }

  static Input random_input(Random& random, int size) {
    const int highest = std::min(size + 2, 9);
    std::vector<int> cards = random.values(4, 1, highest);
    // Hands with a pair more often have no solution.
    if (random.one_in(2)) cards[0] = cards[1];
    random.shuffle(cards);
    return cards;
  }

  // Six, three and one pairs to choose from, each combined in six ways, into a new list.
  static double plain_steps(const std::vector<int>& /*cards*/) { return 4 * (6 * 6) * (3 * 6) * 6; }
};

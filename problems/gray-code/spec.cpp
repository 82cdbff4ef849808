#include "checker.hpp"

struct Spec : Checker {
  static void validate(int n) { require_between("n", n, 1, 16); }

  // The rest of the domain: 1 and 16 are in hidden.txt.
  static void generate(Cases& cases, Random& /*random*/) {
    for (int n = 2; n < 16; ++n) cases.hidden(text(n, "-bits"), n);
  }

  static Input random_input(Random& random, int size) {
    return random.between(1, std::min(size, 16));
  }

  static Input growth_input(int n) { return n; }
};

#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int n) { require_between("n", n, 1, 15); }

  // The rest of the domain: 1, 6 and 15 are in hidden.txt.
  static void generate(Cases& cases, Random& /*random*/) {
    for (int n = 2; n < 15; ++n) {
      if (n != 6) cases.hidden(text("up-to-", n), n);
    }
  }

  static Input random_input(Random& random, int size) {
    return random.between(1, std::min(size + 1, 15));
  }

  static Input growth_input(int n) { return n; }
};

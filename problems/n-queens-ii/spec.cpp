#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int n) { require_between("n", n, 1, 9); }

  static void generate(Cases& cases, Random& /*random*/) {
    for (int n = 1; n <= 9; ++n) cases.hidden(text("side-", n), n);
  }

  static Input random_input(Random& random, int size) {
    return random.between(1, std::min(size + 3, 9));
  }

  static Input growth_input(int n) { return n; }
};

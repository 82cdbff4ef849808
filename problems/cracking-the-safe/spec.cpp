#include "checker.hpp"

struct Spec : Checker {
  static void validate(int n, int k) {
    require_between("n", n, 1, 4);
    require_between("k", k, 1, 10);
    require_between("k to the power n", count_codes(n, k), 1, 4096);
  }

  static void generate(Cases& cases, Random& /*random*/) {
    for (int n = 1; n <= 4; ++n) {
      for (int k = 1; k <= 10 && count_codes(n, k) <= 4096; ++k) {
        cases.hidden(text("length-", n, "-keys-", k), {n, k});
      }
    }
  }

  static Input random_input(Random& random, int size) {
    const int n = random.between(1, std::min(1 + size / 3, 4));
    const int k = random.between(1, std::min(2 + size / 4, n == 4 ? 8 : 10));
    return {n, k};
  }

  static Input growth_input(int n) { return {4, n}; }
};

#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int n, int k) {
    require_between("n", n, 1, 20);
    require_between("k", k, 1, n);
  }

  // Every pair up to n = 12. All of the rest would be two million rows, so beyond that only the
  // thin edges and the single largest answer.
  static void generate(Cases& cases, Random& /*random*/) {
    for (int n = 1; n <= 20; ++n) {
      for (int k = 1; k <= n; ++k) {
        if (n <= 12 || k <= 2 || k >= n - 1) cases.hidden(text(n, "-choose-", k), {n, k});
      }
    }
    cases.hidden("largest-answer", {20, 10});
  }

  static Input random_input(Random& random, int size) {
    const int n = random.between(1, std::min(2 * size, 20));
    return {n, random.between(1, n)};
  }

  static double plain_steps(int n, int /*k*/) { return std::pow(2, n); }

  static Input growth_input(int n) { return {n, (n + 1) / 2}; }
};

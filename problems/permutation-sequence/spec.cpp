#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static int factorial(int n) { return n <= 1 ? 1 : n * factorial(n - 1); }

  static void validate(int n, int k) {
    require_between("n", n, 1, 9);
    require_between("k", k, 1, factorial(n));
  }

  // Few cases have n = 9, because a solution that counts its way to k pays for each.
  static void generate(Cases& cases, Random& random) {
    const auto add = [&cases](int n, int k) {
      cases.hidden(text("position-", k, "-of-", n, "-digits"), {n, k});
    };
    for (int n = 1; n <= 4; ++n) {
      for (int k = 1; k <= factorial(n); ++k) add(n, k);
    }
    for (int n = 5; n <= 8; ++n) {
      add(n, 1);
      add(n, factorial(n) - 1);
      add(n, factorial(n));
      // Both sides of the end of a branch, at every depth.
      for (int empty = 2; empty < n; ++empty) {
        const int end = factorial(empty) * random.between(1, empty);
        add(n, end);
        add(n, end + 1);
      }
      for (int round = 0; round < 3; ++round) add(n, random.between(1, factorial(n)));
    }
    for (int round = 0; round < 2; ++round) add(9, random.between(1, factorial(9)));
  }

  static Input random_input(Random& random, int size) {
    const int n = random.between(1, std::min(size + 1, 9));
    if (random.one_in(3)) return {n, factorial(n - 1) * random.between(1, n)};
    return {n, random.between(1, factorial(n))};
  }

  static double plain_steps(int n, int /*k*/) { return 4.0 * factorial(n); }

  // 12! is the last factorial that fits an int.
  static Input growth_input(int n) { return {n, factorial(std::min(n, 12))}; }

  static void check(int n, int /*k*/, const std::string& ordering) {
    require(std::ssize(ordering) == n, "the answer has length ", ordering.size(), " instead of ",
            n);
    for (const char digit : decimal_digits.substr(1, n)) {
      require(ordering.find(digit) != std::string::npos, "the answer lacks the digit ", digit);
    }
  }
};

#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static constexpr long long most_paths = 2'000'000'000;

  static void validate(int m, int n) {
    require_between("m", m, 1, 100);
    require_between("n", n, 1, 100);
    require(fits(m, n), "the answer must be at most 2,000,000,000, but a ", m, " by ", n,
            " grid has more paths");
  }

  // Plain recursion finishes each of these at once or not in time. Sizes in between would only
  // make a learner wait longer for the same verdict.
  static void generate(Cases& cases, Random& /*random*/) {
    const auto add_both_ways = [&](int m, int n) {
      cases.hidden(text(m, "-by-", n), {m, n});
      cases.hidden(text(n, "-by-", m), {n, m});
    };
    for (int m = 1; m <= 8; ++m) {
      for (int n = m; n <= 8; ++n) add_both_ways(m, n);
    }
    for (int m = 1; m <= 3; ++m) {
      for (const int n : {11, 12, 23, 64, 99, 100}) add_both_ways(m, n);
    }
    for (int m = 7; m <= 17; ++m) add_both_ways(m, widest(m));
  }

  static Input random_input(Random& random, int size) {
    const int longest = std::min(size + 1, 100);
    const int m = random.between(1, longest);
    const int n = random.between(1, std::min(longest, widest(m)));
    return random.one_in(2) ? Input(m, n) : Input(n, m);
  }

  // The hidden cases already need a memo or a table.
  static double plain_steps(int m, int n) { return 2.0 * m * n; }

  static Input growth_input(int n) { return {n, n}; }

  static bool fits(int m, int n) {
    long long paths = 1;
    for (int down = 1; down < m && paths <= most_paths; ++down) {
      paths = paths * (n - 1 + down) / down;
    }
    return paths <= most_paths;
  }

  static int widest(int m) {
    int n = 100;
    while (!fits(m, n)) --n;
    return n;
  }
};

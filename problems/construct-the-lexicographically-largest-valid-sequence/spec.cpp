#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int n) { require_between("n", n, 1, 20); }

  // The rest of the domain: 1, 10 and 20 are in hidden.txt.
  static void generate(Cases& cases, Random& /*random*/) {
    for (int n = 2; n < 20; ++n) {
      if (n != 10) cases.hidden(text("up-to-", n), n);
    }
  }

  static Input random_input(Random& random, int size) {
    return random.between(1, std::min(size + 1, 20));
  }

  static Input growth_input(int n) { return n; }

  static void check(int n, const std::vector<int>& sequence) {
    require(std::ssize(sequence) == 2 * n - 1, "the sequence has length ", sequence.size(),
            " instead of ", 2 * n - 1);
    std::vector<std::vector<int>> indices(n + 1);
    for (int index = 0; index < 2 * n - 1; ++index) {
      const int number = sequence[index];
      require(1 <= number && number <= n, "index ", index, " holds ", number,
              ", which is not between 1 and ", n);
      indices[number].push_back(index);
    }
    for (int number = 2; number <= n; ++number) {
      const std::vector<int>& copies = indices[number];
      require(copies.size() == 2, number, " must occur twice, but its indices are ", copies);
      require(copies[1] - copies[0] == number, "the copies of ", number, " stand at indices ",
              copies[0], " and ", copies[1], ", which differ by ", copies[1] - copies[0]);
    }
  }
};

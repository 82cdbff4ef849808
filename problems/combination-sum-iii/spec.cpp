#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int k, int n) {
    require_between("k", k, 2, 9);
    require_between("n", n, 1, 60);
  }

  static void generate(Cases& cases, Random& /*random*/) {
    for (int k = 2; k <= 9; ++k) {
      for (int n = 1; n <= 60; ++n) cases.hidden(text(k, "-numbers-make-", n), {k, n});
    }
  }

  // Mostly sums that k numbers can make, or that lie just outside.
  static Input random_input(Random& random, int size) {
    const int k = random.between(2, std::min(size + 1, 9));
    const int largest_n = std::min(size, 10) * 6;
    if (random.one_in(5)) return {k, random.between(1, largest_n)};
    const int least = k * (k + 1) / 2;
    const int most = least + k * (9 - k);
    return {k, random.between(least - 1, std::min(most + 1, largest_n))};
  }

  // Each added number is worth 5, the middle digit, which gives the most combinations.
  static Input growth_input(int n) { return {n + 1, 5 * (n + 1)}; }

  static void check(int k, int n, const std::vector<std::vector<int>>& combinations) {
    for (const auto& numbers : combinations) {
      require(std::ssize(numbers) == k, numbers, " has length ", numbers.size(), ", not ", k);
      std::set<int> seen;
      int sum = 0;
      for (const int number : numbers) {
        require(1 <= number && number <= 9, numbers, " holds ", number,
                ", which is not from 1 to 9");
        require(seen.insert(number).second, numbers, " uses ", number, " more than once");
        sum += number;
      }
      require(sum == n, numbers, " sums to ", sum, ", not ", n);
    }
  }
};

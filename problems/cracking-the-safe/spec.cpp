#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static int count_codes(int n, int k) { return n == 0 ? 1 : k * count_codes(n - 1, k); }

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

  static void check(int n, int k, const std::string& presses) {
    require_alphabet("the answer", presses, decimal_digits.substr(0, k));
    const int codes = count_codes(n, k);
    std::vector<bool> tried(codes);
    int last_presses = 0;
    for (int index = 0; index < std::ssize(presses); ++index) {
      last_presses = (last_presses * k + (presses[index] - '0')) % codes;
      if (index >= n - 1) tried[last_presses] = true;
    }
    for (int code = 0; code < codes; ++code) {
      if (!tried[code]) require(false, "the code ", spell(code, n, k), " is never tried");
    }
    require(std::ssize(presses) == codes + n - 1, "every code is tried, but in ", presses.size(),
            " presses, where ", codes + n - 1, " are enough");
  }

  static std::string spell(int code, int n, int k) {
    return n == 0 ? "" : spell(code / k, n - 1, k) + decimal_digits[code % k];
  }
};

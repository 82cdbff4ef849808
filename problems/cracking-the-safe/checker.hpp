// Handouts include this file, so it must not give away a solution.
#pragma once

#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Checker {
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

  static int count_codes(int n, int k) { return n == 0 ? 1 : k * count_codes(n - 1, k); }

  static std::string spell(int code, int n, int k) {
    return n == 0 ? "" : spell(code / k, n - 1, k) + decimal_digits[code % k];
  }
};

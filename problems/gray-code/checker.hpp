// Handouts include this file, so it must not give away a solution.
#pragma once

#include <bit>

#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Checker {
  static void check(int n, const std::vector<int>& codes) {
    const int count = 1 << n;
    require(std::ssize(codes) == count, "the list has length ", codes.size(), " instead of ",
            count);
    require(codes[0] == 0, "the list starts with ", codes[0], " instead of 0");
    std::vector<int> index_of(count, -1);
    for (int index = 0; index < count; ++index) {
      const int code = codes[index];
      require(0 <= code && code < count, "index ", index, " holds ", code,
              ", which is not between 0 and ", count - 1);
      require(index_of[code] == -1, code, " stands at both index ", index_of[code], " and index ",
              index);
      index_of[code] = index;
    }
    for (int index = 0; index < count; ++index) {
      const int next = (index + 1) % count;
      const int changed = std::popcount(static_cast<unsigned>(codes[index] ^ codes[next]));
      if (changed == 1) continue;
      require(false, next == 0 ? "the ring does not close: " : "", codes[index], " (",
              binary(codes[index], n), ") at index ", index, " and ", codes[next], " (",
              binary(codes[next], n), ") at index ", next, " differ in ", changed,
              " bits instead of 1");
    }
  }

  static std::string binary(int code, int n) {
    std::string bits;
    for (int bit = n - 1; bit >= 0; --bit) bits += (code >> bit & 1) != 0 ? '1' : '0';
    return bits;
  }
};

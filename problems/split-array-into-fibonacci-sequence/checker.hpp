// Handouts include this file, so it must not give away a solution.
#pragma once

#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Checker {
  static void check(const std::string& num, const std::vector<int>& numbers) {
    require(numbers.size() >= 3, "there must be at least 3 numbers, but there are ",
            numbers.size());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      require(numbers[index] >= 0, numbers[index], ", at index ", index, ", is negative");
      if (index < 2) continue;
      const long long sum = static_cast<long long>(numbers[index - 2]) + numbers[index - 1];
      require(numbers[index] == sum, numbers[index], ", at index ", index, ", is not the sum of ",
              numbers[index - 2], " and ", numbers[index - 1]);
    }
    require(joined(numbers) == num, "the numbers spell \"", joined(numbers), "\" instead of \"",
            num, '"');
  }

  static std::string joined(const std::vector<int>& numbers) {
    std::string num;
    for (const int number : numbers) num += text(number);
    return num;
  }
};

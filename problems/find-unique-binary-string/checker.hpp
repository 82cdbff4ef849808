// Handouts include this file, so it must not give away a solution.
#pragma once

#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Checker {
  static void check(const std::vector<std::string>& nums, const std::string& answer) {
    require(answer.size() == nums.size(), "the answer has length ", answer.size(), " instead of ",
            nums.size());
    require_alphabet("the answer", answer, "01");
    const auto found = std::find(nums.begin(), nums.end(), answer);
    require(found == nums.end(), '"', answer, "\" is in nums, at index ", found - nums.begin());
  }
};

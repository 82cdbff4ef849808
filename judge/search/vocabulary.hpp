#pragma once

#include <array>
#include <climits>
#include <string>
#include <vector>

#include "kit/signature.hpp"

namespace judge::search {

/// Far enough from the ends of the widest type for any edit's arithmetic.
constexpr long long farthest_number = 1LL << 60;

struct Range {
  long long low = LLONG_MAX;
  long long high = LLONG_MIN;

  bool holds(long long number) const { return low <= number && number <= high; }
  void include(long long number) {
    low = std::min(low, number);
    high = std::max(high, number);
  }
};

/// What one parameter has been seen to take.
struct Domain {
  kit::Type type;
  Range numbers;
  std::array<Range, 4> lengths;  ///< Of the argument, of its items, and so on.
};

/// What inputs are made of. It is learnt from the stored cases, which `judge verify` proves to
/// reach both ends of each range that the validator sets.
struct Vocabulary {
  Vocabulary(const kit::Signature& signature, const std::vector<std::string>& inputs);

  std::vector<Domain> domains;
  std::string letters;  ///< The most used first.
  // Worth trying wherever they fit.
  std::vector<long long> numbers;
  std::vector<std::string> texts;
};

}  // namespace judge::search

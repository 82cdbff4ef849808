#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace judge::trace {

struct Sample {
  int size = 0;
  double cost = 0;
};

struct Fit {
  enum class Kind : std::uint8_t { unknown, polynomial, exponential, factorial };

  Kind kind = Kind::unknown;
  std::string formula;  ///< Such as "n^2", "2^n" or "n!"; empty if the kind is unknown.
  std::string text;     ///< The finding in words, or why the data cannot tell.
};

/// The class that fits the largest sizes clearly better than the others, if one does. Sizes must
/// be positive and rise, and costs must be positive.
Fit fit_growth(std::vector<Sample> samples);

}  // namespace judge::trace

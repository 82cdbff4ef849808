#pragma once

#include <vector>

#include "kit/case_file.hpp"

namespace judge::judging {

/// Many small cases, which the rule takes for one more after the sample and hidden cases.
struct Sweep {
  std::vector<kit::Case> cases;
  std::size_t checked = 0;  ///< So many of the first, and at least one, also run under the checks.
};

}  // namespace judge::judging

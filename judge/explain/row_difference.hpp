#pragma once

#include <string_view>
#include <vector>

#include "kit/answer.hpp"

namespace judge::explain {

/// How two answers differ as multisets of rows. Each list is in the order of its answer.
struct RowDifference {
  std::vector<std::string_view> missing;
  std::vector<std::string_view> extra;       ///< Not in the expected answer at all.
  std::vector<std::string_view> duplicated;  ///< Right rows, once for each copy too many.
};

/// Both answers are canonical lists. O(n log n).
RowDifference compare_rows(std::string_view expected, std::string_view output,
                           kit::Comparison comparison);

}  // namespace judge::explain

#pragma once

#include <vector>

#include "classroom/results/overrides.hpp"

namespace judge::classroom {

/// Applies the late penalty and then the student's overrides, and words the whole feedback.
Total total_of(const std::vector<Part>& parts, const Heading& heading,
               const std::vector<Override>& overrides);

}  // namespace judge::classroom

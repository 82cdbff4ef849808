#pragma once

#include <chrono>

#include "judging/submission.hpp"

namespace judge::judging {

/// Reduces the failure of a wrong answer or a runtime error to a valid input that fails in the
/// same way and that no single step simplifies further, or as far as `budget` allows.
/// Nothing if no simpler input was found.
std::optional<Failure> shrink(Submission& submission, const Report& report,
                              const sandbox::StopCheck& stop = {},
                              std::chrono::milliseconds budget = std::chrono::milliseconds(800));

}  // namespace judge::judging

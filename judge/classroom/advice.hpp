#pragma once

#include <string>

#include "judging/submission.hpp"

namespace judge::classroom {

/// Judging stops at the first time-out, and the rest count as failed.
constexpr int time_outs_allowed = 1;

/// The kind of a failure that the same case does not show alone.
constexpr const char* leaked_state = "state kept between cases";

struct Advice {
  std::string kind;            ///< What went wrong, in a few words that like failures share.
  std::string for_instructor;  ///< The start of the explanation. It may quote a hidden case.
  /// A compile error and a failed sample are explained in full. Of hidden cases it gives counts and
  /// fixed words alone: whatever else comes from a solution that has seen one, even a line number
  /// or a time, can be made to spell out its input.
  std::string for_student;
};

Advice advice_on(judging::Submission& submission, const judging::Report& report);

}  // namespace judge::classroom

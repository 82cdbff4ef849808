#pragma once

#include <string>

#include "grading/report.hpp"

namespace judge::classroom {

/// After this many cases have run out of time, the rest count as failed.
constexpr int time_outs_allowed = 3;

/// What a student may know of a report. A compile error and a failed sample are explained in full.
/// Of hidden cases it gives counts and fixed words alone: whatever else comes from a solution that
/// has seen one, even a line number or a time, can be made to spell out its input.
std::string advice_on(const grading::Report& report, const kit::Problem& problem);

}  // namespace judge::classroom

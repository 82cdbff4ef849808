#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "grading/submission.hpp"

// What the kit demands of its own solutions.
namespace judge::authoring {

/// Nothing if the submission gets `verdict`, such as "WA", on the cases; else what it gets.
std::optional<grading::Report> report_unless(grading::Submission& submission,
                                             const std::vector<kit::Case>& cases,
                                             std::string_view verdict);

/// Whether the reference's time on a case is within a tenth of the limit.
bool has_margin(double reference_ms, const kit::Problem& problem);

}  // namespace judge::authoring

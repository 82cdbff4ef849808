#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judging/submission.hpp"

// What the kit demands of its own solutions.
namespace judge::authoring {

/// Nothing if the submission gets `verdict`, such as "WA", on the cases; else what it gets.
std::optional<judging::Report> report_unless(judging::Submission& submission,
                                             const std::vector<kit::Case>& cases,
                                             std::string_view verdict);

/// Whether the reference's time on a case is within a tenth of the limit.
bool has_margin(double reference_ms, const kit::Problem& problem);

}  // namespace judge::authoring

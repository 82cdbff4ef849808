#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judging/submission.hpp"

// What the kit demands of its own solutions.
namespace judge::authoring {

/// Why the submission failed, indented and after a blank line; empty if it did not.
std::string why_it_failed(judging::Submission& submission, const judging::Report& report);

/// Whether the reference's time on a case is within a tenth of the limit.
bool has_margin(double reference_ms, const kit::Problem& problem);

}  // namespace judge::authoring

#pragma once

#include "classroom/results/publish.hpp"
#include "cli/context.hpp"

namespace judge::cli {

/// Says how a grading went, and returns the exit status. Throws Fault if the judge failed on a
/// file.
int report_grades(Context& context, const classroom::Graded& graded);

}  // namespace judge::cli

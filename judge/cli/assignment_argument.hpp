#pragma once

#include "classroom/assignment.hpp"
#include "cli/context.hpp"

namespace judge::cli {

/// The argument PROBLEM: one assignment file, found from `base`, or problems with the scoring
/// options. Throws InputError.
classroom::Assignment assignment_of(const Context& context, const Arguments& arguments,
                                    const fs::path& base = {});

}  // namespace judge::cli

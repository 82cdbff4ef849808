#pragma once

#include <string>
#include <vector>

#include "grading/examiner.hpp"
#include "grading/source.hpp"

namespace judge::workspace {

/// Builds, in `folder`, a program that calls the solution on `input`, and returns the gdb command
/// that runs it as far as the start of the method. Throws InputError if it does not compile.
std::vector<std::string> prepare_debug_session(grading::Examiner& examiner,
                                               const grading::Source& source,
                                               const std::string& input, const fs::path& folder);

}  // namespace judge::workspace

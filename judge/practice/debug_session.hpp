#pragma once

#include <string>
#include <vector>

#include "judging/examiner.hpp"
#include "source/source.hpp"

namespace judge::practice {

/// Builds, in `folder`, a program that calls the solution on `input`, and returns the gdb command
/// that runs it as far as the start of the method. Throws InputError if it does not compile.
std::vector<std::string> prepare_debug_session(judging::Examiner& examiner,
                                               const source::Source& source,
                                               const std::string& input, const fs::path& folder);

}  // namespace judge::practice

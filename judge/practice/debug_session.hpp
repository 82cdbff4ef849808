#pragma once

#include <string>
#include <vector>

#include "judging/examiner.hpp"
#include "source/source.hpp"

namespace judge::practice {

struct DebugSession {
  std::string verdict;               ///< On this input, with its explanation, as `run` gives it.
  std::vector<std::string> command;  ///< Starts gdb, and runs as far as the start of the method.
};

/// Builds, in `folder`, a program that calls the solution on the case's input, with the checks of
/// the checked build. Throws InputError if it does not compile.
DebugSession prepare_debug_session(judging::Examiner& examiner, const source::Source& source,
                                   const kit::Case& entry, const fs::path& folder);

}  // namespace judge::practice

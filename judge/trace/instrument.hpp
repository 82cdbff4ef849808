#pragma once

#include <string>

#include "kit/problem.hpp"
#include "trace/program.hpp"
#include "trace/syntax.hpp"

namespace judge::trace {

enum class Detail : std::uint8_t {
  counts,  ///< Only the number of calls and their depth.
  calls,   ///< Each call, with its arguments.
  full,    ///< Also the state, the statements, the answers and the values returned.
};

struct Instrumented {
  Program program;
  toolchain::Unit unit;
};

/// A copy of `source` that logs its recursion. Text is only added, and never a line, so crashes are
/// reported on the learner's lines. `file` is the source's syntax tree.
Instrumented instrument(const Syntax& file, const std::string& source, const kit::Problem& problem,
                        Detail detail);

}  // namespace judge::trace

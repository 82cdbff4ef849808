#pragma once

#include <string>

#include "kit/problem.hpp"
#include "source/edits.hpp"
#include "source/tree.hpp"
#include "trace/program.hpp"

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

/// A copy of the file that logs its recursion, with `edits` made too.
Instrumented instrument(const source::Tree& tree, source::Edits edits, const kit::Problem& problem,
                        Detail detail);

}  // namespace judge::trace

#pragma once

#include <string>
#include <vector>

#include "kit/problem.hpp"
#include "source/tree.hpp"

namespace judge::source {

/// A broken rule of method.
struct Breach {
  std::string kind;  ///< Such as "uses next_permutation".
  int line = 0;      ///< 0 if it has no place.
};

/// Looks only at the code that the problem's method can reach. A tree that is not whole has none.
std::vector<Breach> breaches_of(const Tree& tree, const kit::Problem& problem);

/// What the student is told; empty if there are none.
std::string breaches_text(const std::vector<Breach>& breaches, const kit::MethodRules& rules);

}  // namespace judge::source

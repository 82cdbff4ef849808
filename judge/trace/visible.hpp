#pragma once

#include <string>
#include <vector>

#include "trace/usage.hpp"

namespace judge::trace {

/// A variable that a routine can name.
struct Visible {
  const Syntax* declaration = nullptr;
  std::string spelling;  ///< Such as "this->board".
  bool is_parameter = false;
  bool is_array = false;       ///< A pointer that stands for a whole array, as in `bool used[]`.
  bool is_own_static = false;  ///< It cannot be named until the routine has declared it.
};

/// The routine's parameters, and then the members, captures, globals and statics that it or its
/// helpers use. No two have the same name.
std::vector<Visible> visible_variables(const Outline& outline, const Routine& routine);

}  // namespace judge::trace

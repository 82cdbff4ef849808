#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::source {

struct Function {
  std::string name;
  int line = 0;
  bool recursive = false;           ///< It calls itself by name.
  std::vector<std::string> copied;  ///< Its container parameters that are passed by value.
};

/// The functions and named lambdas of a file that need not compile. It goes by the look of the
/// tokens, so it may miss some: use it for advice, never for a verdict.
std::vector<Function> scan_functions(std::string_view source);

}  // namespace judge::source

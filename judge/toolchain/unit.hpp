#pragma once

#include <string>
#include <vector>

namespace judge::toolchain {

struct SourceFile {
  std::string name;
  std::string text;
};

/// The files of one compilation. The first is compiled, and includes the others.
using Unit = std::vector<SourceFile>;

}  // namespace judge::toolchain

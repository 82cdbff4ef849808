#pragma once

#include <string>

#include "base/files.hpp"

namespace judge::source {

/// A solution file.
struct Source {
  std::string name;  ///< What messages call it.
  std::string text;

  /// Throws InputError if the file is missing, empty, binary or over `kit::max_source_bytes`.
  static Source read(const fs::path& path);
};

}  // namespace judge::source

#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"

namespace judge::source {

/// A solution file.
struct Source {
  std::string name;  ///< What messages call it.
  std::string text;

  /// Throws InputError if the file is missing, empty, binary or over `kit::max_source_bytes`.
  static Source read(const fs::path& path);

  /// "name:line" over the text of that line, and a caret under `column` if it is given.
  std::string quote(int line, int column = 0) const;
};

/// What a failure means, in plain words.
struct Diagnosis {
  std::string text;
  int line = 0;  ///< In the learner's file; 0 if there is none.
};

}  // namespace judge::source

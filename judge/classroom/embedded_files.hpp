#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/embedded_file.hpp"

namespace judge::classroom {

/// The summary page and Gradescope's scripts. The build generates the definition.
std::vector<EmbeddedFile> embedded_files();

inline std::string embedded_text(std::string_view name) {
  const std::vector<EmbeddedFile> files = embedded_files();
  const auto named = [&](const EmbeddedFile& file) { return file.path.ends_with(name); };
  return std::string(std::ranges::find_if(files, named)->text);
}

}  // namespace judge::classroom

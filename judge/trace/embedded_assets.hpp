#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/embedded_file.hpp"
#include "base/error.hpp"

namespace judge::trace {

/// The files under probe/ and page/. The build generates the definition.
std::vector<EmbeddedFile> embedded_assets();

/// By its path in this module, such as "page/tree.js".
inline std::string asset(const std::string& path) {
  for (const EmbeddedFile& file : embedded_assets()) {
    if (file.path == "trace/" + path) return std::string(file.text);
  }
  throw Fault("The judge was built without " + path + ". Build it again.");
}

}  // namespace judge::trace

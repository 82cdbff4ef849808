#include "source/source.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/problem.hpp"

namespace judge::source {

Source Source::read(const fs::path& path) {
  Source source{path.string(), read_text(path, kit::max_source_bytes)};
  if (trim(source.text).empty()) {
    throw InputError(source.name + " is empty. Save your solution in it, then try again.");
  }
  return source;
}

}  // namespace judge::source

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

std::string Source::quote(int line, int column) const {
  constexpr std::size_t width = 160;
  const std::vector<std::string_view> lines = split(text, '\n');
  if (line < 1 || line > static_cast<int>(lines.size())) return fmt::format("  {}\n", name);
  const std::string_view code = trim(lines[line - 1]);
  std::string quoted = fmt::format("  {}:{}\n  {:4} | {}\n", name, line, line,
                                   replace_all(shorten(code, width), "\t", " "));
  const auto caret = static_cast<std::size_t>(column - 1 - (code.data() - lines[line - 1].data()));
  if (column > 0 && caret < width) quoted += fmt::format("       | {:>{}}\n", "^", caret + 1);
  return quoted;
}

}  // namespace judge::source

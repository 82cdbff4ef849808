#include "explain/wrapping.hpp"

#include "base/text.hpp"

namespace judge::explain {

std::string wrapped(std::string_view text) {
  std::string lines;
  std::size_t column = 0;
  for (const std::string_view word : split(text, ' ')) {
    const bool fits = column + 1 + word.size() <= screen_columns;
    if (column > 0) lines += fits ? " " : "\n";
    column = (column > 0 && fits ? column + 1 : 0) + word.size();
    lines += word;
  }
  return lines + "\n";
}

}  // namespace judge::explain

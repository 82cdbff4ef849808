#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view trim(std::string_view text);

/// Changes only the letters A to Z, whatever the locale.
std::string lower_case(std::string_view text);

/// Removes the first piece and its separator from `text`, and returns the piece. For long text:
/// the list that `split` makes can take 16 times its memory.
std::string_view take_piece(std::string_view& text, char separator);

/// A final separator does not start another piece.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// What lies after the first `opener` and before the next `closer`, or before the end.
/// Empty if there is no `opener`.
std::string_view between(std::string_view text, std::string_view opener, std::string_view closer);

/// The integer at the start of `text`, if there is one.
std::optional<long long> leading_integer(std::string_view text, int base = 10);

/// At most `max_bytes` of the text, ending in "..." if it was cut.
std::string shorten(std::string_view text, std::size_t max_bytes);

/// Valid UTF-8 that cannot steer a terminal: control characters other than newline and tab, and
/// stray bytes, are spelled as \xNN.
std::string printable(std::string_view text);

std::string indent(std::string_view text, std::size_t spaces = 2);

/// One word for a POSIX shell.
std::string shell_quote(std::string_view word);

/// "1 case", "1,200 cases".
std::string count_of(std::size_t count, std::string_view noun);
std::string with_commas(long long number);
std::string format_bytes(std::size_t bytes);
std::string format_milliseconds(double milliseconds);

/// Up to three of `names` that `typo` may have meant, the nearest first.
std::vector<std::string> nearest_names(std::string_view typo,
                                       const std::vector<std::string>& names);

}  // namespace judge

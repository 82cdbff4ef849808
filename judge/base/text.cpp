#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cwchar>
#include <numeric>

namespace judge {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

/// The bytes of the character that starts `text`, or 0 if it is invalid or a control.
std::size_t printable_length(std::string_view text) {
  if ((text[0] >= ' ' && text[0] <= '~') || text[0] == '\n' || text[0] == '\t') return 1;
  static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t previous = uselocale(utf8);
  std::mbstate_t state{};
  wchar_t code = 0;
  const std::size_t length = std::mbrtowc(&code, text.data(), text.size(), &state);
  uselocale(previous);
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return length <= 4 && code >= 0xA0 && code <= 0x10FFFF && !reorders ? length : 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\f\v";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string_view take_piece(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) pieces.push_back(take_piece(text, separator));
  return pieces;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string_view between(std::string_view text, std::string_view opener, std::string_view closer) {
  const std::size_t start = text.find(opener);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + opener.size());
  return text.substr(0, text.find(closer));
}

std::optional<long long> leading_integer(std::string_view text, int base) {
  long long number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number, base).ec != std::errc()) {
    return std::nullopt;
  }
  return number;
}

std::string shorten(std::string_view text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return std::string(text);
  std::size_t end = max_bytes - 3;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0) == 0x80) --end;
  return std::string(text.substr(0, end)) + "...";
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length == 0) result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    result += text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string indent(std::string_view text, std::size_t spaces) {
  std::string result;
  for (const std::string_view line : split(text, '\n')) {
    result.append(line.empty() ? 0 : spaces, ' ').append(line) += '\n';
  }
  return result;
}

std::string shell_quote(std::string_view word) {
  const bool plain = !word.empty() && std::all_of(word.begin(), word.end(), [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || contains("_-./+", {&letter, 1});
  });
  return plain ? std::string(word) : "'" + replace_all(word, "'", R"('\'')") + "'";
}

std::string with_commas(long long number) {
  std::string digits = std::to_string(number);
  const std::size_t first = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(static_cast<long long>(count)), noun,
                     count == 1 ? "" : "s");
}

std::string format_bytes(std::size_t bytes) {
  if (bytes < (1 << 10)) return count_of(bytes, "byte");
  if (bytes < (1 << 20)) return fmt::format("{} KB", bytes >> 10);
  if (bytes % (1 << 20) == 0) return fmt::format("{} MB", bytes >> 20);
  return fmt::format("{:.1f} MB", static_cast<double>(bytes) / (1 << 20));
}

std::string format_milliseconds(double milliseconds) {
  if (milliseconds >= 1000) return fmt::format("{:.1f} s", milliseconds / 1000);
  if (milliseconds >= 100) return fmt::format("{:.0f} ms", milliseconds);
  return fmt::format("{:.{}f} ms", milliseconds,
                     milliseconds >= 1     ? 1
                     : milliseconds >= 0.1 ? 2
                                           : 3);
}

std::vector<std::string> nearest_names(std::string_view typo,
                                       const std::vector<std::string>& names) {
  typo = typo.substr(0, 100);
  std::vector<std::pair<std::size_t, std::string>> ranked;
  for (const std::string& name : names) {
    const std::size_t as_prefix = 1 + edit_distance(typo, name.substr(0, typo.size()));
    const std::size_t distance =
        contains(name, typo) ? 1 : std::min(edit_distance(typo, name), as_prefix);
    if (distance <= 1 + (typo.size() / 3)) ranked.emplace_back(distance, name);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<std::string> nearest;
  for (auto& [distance, name] : ranked) {
    if (nearest.size() < 3) nearest.push_back(std::move(name));
  }
  return nearest;
}

}  // namespace judge

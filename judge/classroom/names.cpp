#include "classroom/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <memory>

#include "base/text.hpp"

namespace judge::classroom {
namespace {

std::vector<std::string> folded_words(std::string_view name) {
  constexpr int options = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                          UTF8PROC_STRIPMARK | UTF8PROC_LUMP | UTF8PROC_IGNORE;
  const std::string valid = printable(name);
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()),
                                 std::ssize(valid), &mapped, utf8proc_option_t(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  std::vector<std::string> words(1);
  for (utf8proc_ssize_t at = 0; at < size; ++at) {
    if (mapped[at] >= 0x80 || std::isalnum(mapped[at]) != 0) {
      words.back() += static_cast<char>(mapped[at]);
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace

std::string folded(std::string_view name) {
  return join(folded_words(name), "");
}

std::vector<std::string> name_orders(std::string_view name) {
  std::vector<std::string> words = folded_words(shorten(name, 200));
  std::vector<std::string> orders;
  while (orders.size() < words.size()) {
    orders.push_back(join(words, ""));
    std::ranges::rotate(words, words.begin() + 1);
  }
  return orders;
}

std::string one_line(std::string_view text) {
  return replace_all(replace_all(printable(text), "\n", "\\x0a"), "\t", "\\x09");
}

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace judge::classroom

#include "classroom/results/html.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace judge::classroom {

std::string as_html(std::string_view text) {
  std::string safe = printable(text);
  for (const auto& [letter, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"{", "&#123;"}}) {
    safe = replace_all(safe, letter, entity);
  }
  return safe;
}

std::string feedback_link(const Row& row) {
  std::string address;
  for (const unsigned char letter : row.who.feedback_file) {
    const bool plain = std::isalnum(letter) != 0 || letter == '.';
    address += plain ? std::string(1, static_cast<char>(letter)) : fmt::format("%{:02X}", letter);
  }
  return fmt::format(R"(<a href="feedback/{}"><bdi>{}</bdi></a>)", address, as_html(row.who.name));
}

}  // namespace judge::classroom

#include "explain/explanation.hpp"

#include "base/text.hpp"

namespace judge::explain {

Rows Rows::of(std::string label, const std::vector<std::string_view>& all) {
  constexpr std::ptrdiff_t kept = 24;
  return {
      std::move(label), all.size(), {all.begin(), all.begin() + std::min(std::ssize(all), kept)}};
}

Explanation& Explanation::say(std::string sentence) {
  parts.emplace_back(Sentence{std::move(sentence)});
  return *this;
}

Explanation& Explanation::quote(const source::Source& source, int line, int column) {
  constexpr int width = 160;
  const std::vector<std::string_view> lines = split(source.text, '\n');
  if (line < 1 || line > std::ssize(lines)) return *this;
  const std::string_view code = trim(lines[line - 1]);
  const int in_code =
      code.empty() ? 0 : column - static_cast<int>(code.data() - lines[line - 1].data());
  parts.emplace_back(Quote{source.name, line, replace_all(shorten(code, width), "\t", " "),
                           in_code > 0 && in_code <= width ? in_code : 0});
  return *this;
}

int Explanation::line() const {
  for (const Part& part : parts) {
    if (const auto* quoted = std::get_if<Quote>(&part)) return quoted->line;
  }
  return 0;
}

std::string Explanation::first_sentence() const {
  for (const Part& part : parts) {
    if (const auto* sentence = std::get_if<Sentence>(&part)) return sentence->text;
  }
  return "";
}

}  // namespace judge::explain

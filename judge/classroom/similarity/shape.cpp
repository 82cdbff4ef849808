#include "classroom/similarity/shape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace judge::classroom {
namespace {

/// What a copier can add, drop or move without a thought.
bool is_style(std::string_view word) {
  constexpr std::string_view words[] = {"{",      "}",       "const", "static",   "inline", "std",
                                        "::",     "this",    "->",    "++",       "--",     ":",
                                        "public", "private", "using", "namespace"};
  return std::ranges::count(words, word) > 0;
}

}  // namespace

std::string shape_of(const source::Tree& tree) {
  std::string shape;
  if (tree.text().size() > max_compared_bytes) return shape;
  std::set<std::string_view> declared;
  any_node(tree.root(), [&](const source::Syntax& node) {
    if (node.kind.ends_with("Decl")) declared.insert(node.name);
    return false;
  });
  const std::vector<source::Token>& tokens = tree.tokens();
  const auto word_at = [&](std::size_t at) {
    return at < tokens.size() ? tree.text_of(tokens[at].span) : "";
  };
  std::map<std::string_view, std::size_t> numbers;
  int line = 1;
  int include_line = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view word = word_at(at);
    const int its_line = tree.line_of(tokens[at].span.begin);
    if (word == "#" && word_at(at + 1) == "include") include_line = its_line;
    if (tokens[at].kind == source::TokenKind::comment || its_line == include_line || is_style(word))
      continue;
    shape.append(its_line - std::exchange(line, its_line), '\n');
    // The size of `path.size()` is the library's, even if a variable has that name too.
    const bool is_method = word_at(at - 1) == "." && word_at(at + 1) == "(";
    if (tokens[at].kind == source::TokenKind::identifier && declared.contains(word) && !is_method) {
      shape += fmt::format("${} ", numbers.try_emplace(word, numbers.size()).first->second);
    } else {
      std::ranges::copy_if(word.substr(0, 40), std::back_inserter(shape),
                           [](char letter) { return letter > ' ' && letter < 127; });
      shape += ' ';
    }
  }
  return shape;
}

}  // namespace judge::classroom

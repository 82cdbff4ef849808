#include "source/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace judge::source {
namespace {

/// The length of the word, comment, literal or single character that starts `rest`.
std::size_t token_length(std::string_view rest) {
  const auto through = [&](std::string_view end) {
    return std::min(rest.find(end, 2), rest.size() - end.size()) + end.size();
  };
  if (rest.starts_with("//")) return through("\n");
  if (rest.starts_with("/*")) return through("*/");
  std::size_t length = 1;
  if (rest[0] == '"' || rest[0] == '\'') {
    while (length < rest.size() && rest[length] != rest[0] && rest[length] != '\n') {
      length += rest[length] == '\\' ? 2 : 1;
    }
    return std::min(length + 1, rest.size());
  }
  while (is_word(rest[0]) && length < rest.size() && is_word(rest[length])) ++length;
  return length;
}

std::size_t whole_token_length(std::string_view rest) {
  // Not ">>", which as often closes two templates.
  for (const std::string_view sign :
       {"<<=", ">>=", "<=>", "<=", ">=", "==", "!=", "&&", "||", "<<", "->",
        "::",  "++",  "--",  "+=", "-=", "*=", "/=", "%=", "^=", "|=", "&="}) {
    if (rest.starts_with(sign)) return sign.size();
  }
  if (std::isdigit(static_cast<unsigned char>(rest[0])) == 0) return token_length(rest);
  return std::ranges::find_if_not(
             rest, [](char letter) { return is_word(letter) || letter == '\'' || letter == '.'; }) -
         rest.begin();
}

}  // namespace

bool is_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::vector<Token> tokenize(std::string_view source, Spelling spelling) {
  std::vector<Token> tokens;
  std::vector<std::size_t> open;
  for (int line = 1; !source.empty();) {
    const std::string_view text = source.substr(
        0, spelling == Spelling::whole ? whole_token_length(source) : token_length(source));
    source.remove_prefix(text.size());
    const bool comment = text.starts_with("//") || text.starts_with("/*");
    if (!comment && std::isspace(static_cast<unsigned char>(text[0])) == 0) {
      tokens.push_back({text, line});
    }
    line += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
    if (text == "(" || text == "[" || text == "{") open.push_back(tokens.size() - 1);
    if ((text == ")" || text == "]" || text == "}") && !open.empty()) {
      tokens[open.back()].partner = tokens.size() - 1;
      tokens.back().partner = open.back();
      open.pop_back();
    }
  }
  return tokens;
}

}  // namespace judge::source

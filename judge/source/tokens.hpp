#pragma once

#include <string_view>
#include <vector>

namespace judge::source {

/// A word, a literal or one character of punctuation.
struct Token {
  std::string_view text;
  int line = 0;
  std::size_t partner = 0;  ///< Of a bracket: the index of its other half, or 0.
};

bool is_word(char letter);

/// `whole` keeps operators such as "<=" and numbers such as "1'000" in one token.
enum class Spelling : bool { split, whole };

/// Splits C++ that need not compile, without its comments. The tokens point into `source`.
std::vector<Token> tokenize(std::string_view source, Spelling spelling = Spelling::split);

}  // namespace judge::source

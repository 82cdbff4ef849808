#pragma once

#include <optional>
#include <string_view>

#include "source/syntax.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::source {

struct Token {
  TokenKind kind;
  Span span;
};

/// A solution as clang reads it. This is the judge's only reading of C++.
class Tree {
 public:
  /// The file need not compile: the tree then holds what clang could make of it. Throws Fault if
  /// the reader, not the file, fails.
  static Tree read(toolchain::Toolchain& toolchain, std::string text,
                   const sandbox::StopCheck& stop = {});

  /// `written` is in the format of tree_format.hpp. Anything else gives an empty, unreadable tree.
  Tree(std::string text, std::string_view written);

  const std::string& text() const { return text_; }

  /// Its children are the file's own declarations.
  const Syntax& root() const { return root_; }

  /// Of the whole file as it is written, with its directives and comments.
  const std::vector<Token>& tokens() const { return tokens_; }

  /// Where each statement and each call stands, by its number.
  const std::vector<Span>& statements() const { return statements_; }

  /// The first line that the tree does not hold whole; 0 if it holds all.
  int unreadable_line() const { return unreadable_ ? line_of(*unreadable_) : 0; }

  int line_of(std::size_t offset) const;
  std::string_view text_of(Span span) const;

  /// The code of `span` without its comments and line breaks.
  std::string on_one_line(Span span) const;

 private:
  void number_statements();

  std::string text_;
  std::vector<std::size_t> line_starts_;
  Syntax root_;
  std::vector<Token> tokens_;
  std::vector<Span> statements_;
  std::optional<std::size_t> unreadable_;
};

}  // namespace judge::source

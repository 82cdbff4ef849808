#pragma once

#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "source/syntax.hpp"

namespace judge::source {

/// Additions to a file: its guards, probes and switches. They remove nothing and, given text
/// without line breaks, move no line. An edit that is made twice, as for each instance of a
/// template, counts once.
class Edits {
 public:
  /// It comes after the wraps that end at `offset`, and before those that begin there.
  void insert(std::size_t offset, std::string text);

  /// Wraps must be nested or apart. Of two on one span, the earlier is the outer.
  void wrap(Span span, std::string before, std::string after);

  bool empty() const { return pieces_.empty(); }

  /// Where it adds text.
  std::set<std::size_t> offsets() const;

  std::string applied_to(std::string_view text) const;

  /// Takes a column of the edited text back to the same line of `text`. Both count from 1.
  int original_column(std::string_view text, int line, int column) const;

 private:
  struct Piece {
    std::size_t offset;
    std::tuple<int, long, long> rank;  ///< Among those at one offset.
    std::string text;
  };

  std::vector<Piece> in_order() const;

  std::vector<Piece> pieces_;
  std::set<std::pair<Span, std::string>> made_;
};

}  // namespace judge::source

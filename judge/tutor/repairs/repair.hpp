#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "source/tree.hpp"

namespace judge::tutor {

using source::Ancestry;
using source::Span;
using source::Syntax;
using source::Tree;

/// The kind of mistake that a repair mends.
enum class Mistake : std::uint8_t {
  condition,
  value,
  needless_statement,
  wrong_statement,
  misplaced_statement,
  missing_statement,
  missing_exit,
  missing_check,
  missing_skip,
  missing_undo,
  missing_sort,
  missing_reset,
  dropped_result,
  loop_order,
  stale_memo,
  copied,
  shared,
  narrow_type,
  declaration,
};

struct Change {
  enum class Form : std::uint8_t {
    value,      ///< `code` replaces an expression.
    statement,  ///< `code`, which may be empty, replaces a statement.
    before,     ///< `code` is added before a statement.
    after,
    text,  ///< `code` replaces any text. No switch can do that, so it needs a build of its own.
  };

  Form form;
  Span span;
  std::string code;
  Ancestry place;    ///< Down to the expression or the statement.
  std::string type;  ///< Of a number or a truth value that is only read.
};

/// One small edit of a file, which may or may not mend it.
struct Repair {
  Mistake mistake;
  /// Low for the mistakes that people often make. Of two repairs that work, the cheaper is meant.
  int cost = 0;
  std::vector<Change> changes;
  int line = 0;         ///< Where the mistake is.
  std::string subject;  ///< The variable that it is about, if there is one.

  bool needs_own_build() const { return changes.front().form == Change::Form::text; }
};

/// The edits that the file's own code and general patterns suggest, the cheapest first. `entry` is
/// the method that the judge calls. They point into the tree.
std::vector<Repair> propose_repairs(const Tree& tree, const std::string& entry);

/// Whether both can be made at once.
bool are_apart(const Repair& one, const Repair& other);

/// The whole file with these repairs made, laid out like the code around them.
std::string mended_text(const Tree& tree, const std::vector<const Repair*>& repairs);

}  // namespace judge::tutor

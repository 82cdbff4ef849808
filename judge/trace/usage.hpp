#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "source/outline.hpp"

namespace judge::trace {

using source::Ancestry;
using source::Declaration;
using source::Outline;
using source::Routine;
using source::Syntax;

/// What the recursion, with its helpers, does with the variables of one name.
struct Usage {
  bool is_read = false;
  bool is_read_in_part = false;        ///< An element or a field of it is read.
  bool is_written = false;             ///< In any way but by `appends`.
  bool is_tested_for_empty = false;    ///< It, or a part, is compared with a constant.
  std::vector<const Syntax*> appends;  ///< Its name in statements such as `list.push_back(x);`
};

/// How the code treats its variables. It goes by names, and does not see through references.
class Usages {
 public:
  explicit Usages(const Outline& outline);

  const Usage& of(const std::string& name) const;

  /// Whether some list is added to and never looked at.
  bool has_write_only_list() const;

  /// Whether running `code` may change a variable, there or in a helper that it calls.
  bool writes(const Syntax& code) const;

  /// Whether `statement` sets a value that does not depend on the old one, in a place whose
  /// emptiness means nothing. Such a statement needs no undo: `path[depth] = x`, `best = sum`.
  bool overwrites(const Syntax& statement) const;

 private:
  void note(const Ancestry& path, std::size_t routine);
  bool hands_on(const Syntax& call, const std::string& name) const;

  const Outline& outline_;
  std::map<std::string, Usage> by_name_;
  std::set<std::size_t> writing_routines_;
};

}  // namespace judge::trace

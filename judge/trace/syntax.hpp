#pragma once

#include <optional>
#include <string>
#include <vector>

#include "toolchain/toolchain.hpp"

namespace judge::trace {

/// A node of clang's syntax tree, with as much as tracing needs. A lambda's only child is its call
/// operator, instantiated if it is generic.
struct Syntax {
  std::string kind;  ///< As clang names it, such as "IfStmt".
  std::string id;
  std::string name;    ///< What it declares or refers to; or its operator, or its kind of cast.
  std::string type;    ///< With aliases resolved, where clang does that.
  std::string target;  ///< The id of what it refers to, or of its previous declaration.
  /// Of its first and last tokens; for a token from a macro, of the macro's name.
  std::size_t begin = 0;
  std::size_t last = 0;
  bool from_macro = false;
  bool is_implicit = false;
  bool is_constant = false;  ///< Declared constexpr, or a use of a name for its constant value.
  bool is_static = false;
  bool is_bit_field = false;
  bool has_else = false;
  std::vector<Syntax> children;

  /// An empty node if there is no such child.
  const Syntax& child(std::size_t index) const;

  /// The expression inside any parentheses and implicit conversions.
  const Syntax& bare() const;

  bool is_wrapper() const;
  bool is_call() const { return kind.ends_with("CallExpr"); }

  /// "=", "+=", "++", "[]" and so on, whether built in or overloaded; else empty.
  std::string operation() const;
  const Syntax& operand(std::size_t index) const;
};

/// The declarations of a solution. Whatever does not compile is left out, and its own includes
/// are not read. Nothing if the tree is too large. The compiler must be clang.
std::optional<Syntax> parse_syntax(toolchain::Toolchain& toolchain, const std::string& source,
                                   const sandbox::StopCheck& stop);

}  // namespace judge::trace

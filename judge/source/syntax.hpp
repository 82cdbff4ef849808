#pragma once

#include <compare>
#include <functional>
#include <string>
#include <vector>

#include "source/tree_format.hpp"

namespace judge::source {

/// The bytes of a file from `begin` up to, but without, `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool empty() const { return begin >= end; }
  auto operator<=>(const Span&) const = default;
};

/// All but `text` and `is_reference` describe what a reference refers to.
struct Type {
  std::string text;  ///< With every alias resolved.
  TypeKind kind = TypeKind::other;
  std::string library_name;  ///< Of a class of the standard library, such as "vector".
  std::size_t bytes = 0;     ///< 0 if it has no fixed size.
  bool is_const = false;
  bool is_reference = false;
};

/// A node of clang's syntax tree. A template's children are its instances, or else its pattern.
/// A lambda's first child is its call operator, instantiated if it is generic. A part that a
/// statement lacks, such as the condition of `for (;;)`, is a node without a kind.
struct Syntax {
  std::string kind;  ///< As clang names it, such as "IfStmt".
  /// What it declares or refers to; its operator; its kind of cast; "&" for a lambda with [&].
  std::string name;
  Type type;
  int id = 0;      ///< Shared by all declarations of one thing.
  int target = 0;  ///< The id of what it names or calls; 0 if the file does not declare that.
  /// What comes from a macro covers that macro's whole call.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// The text that makes this node and no more, which is safe to wrap. It may lie in a macro's
  /// definition, and is empty if there is none. A variable's starts at its name.
  Span spelling;
  /// The number of the innermost statement or call that it is a part of; -1 outside any. They
  /// count up in the order of the text, and all instances of a template share them.
  int statement = -1;
  bool from_macro = false;  ///< Its first token is.
  bool ends_in_macro = false;
  bool is_spelled_in_macro = false;
  bool is_implicit = false;
  bool is_constant = false;    ///< Declared constexpr, or a use of a name for its constant value.
  bool is_static = false;      ///< A variable that lasts as long as the program.
  bool is_changeable = false;  ///< A variable that is not const.
  bool is_unset = false;       ///< A local variable that starts without a value.
  bool is_bit_field = false;
  bool is_instance = false;  ///< A function made from a template.
  bool has_else = false;
  std::vector<Syntax> children;

  Span span() const { return {begin, end}; }

  /// An empty node if there is no such child.
  const Syntax& child(std::size_t index) const;

  /// The expression inside any parentheses and implicit conversions.
  const Syntax& bare() const;
  bool is_wrapper() const;
  bool is_call() const { return kind.ends_with("CallExpr"); }
  bool is_loop() const;
  bool is_function() const;

  /// Of a function or a loop. Null if it has none.
  const Syntax* body() const;

  /// "=", "+=", "++", "[]" and so on, whether built in or overloaded; else empty.
  std::string operation() const;
  const Syntax& operand(std::size_t index) const;
};

/// Whether `child` is a statement of `parent`, as opposed to its condition or the like.
bool is_substatement(const Syntax& parent, const Syntax& child);

/// The nodes that lead to one, from where a walk began down to the node itself.
using Ancestry = std::vector<const Syntax*>;

/// Visits `root` and all below it, parents first, except what lies below a node that `visit`
/// returns false for.
void walk(const Syntax& root, const std::function<bool(const Ancestry&)>& visit);

/// Whether `root`, or any node below it, passes `test`.
bool any_node(const Syntax& root, const std::function<bool(const Syntax&)>& test);

}  // namespace judge::source

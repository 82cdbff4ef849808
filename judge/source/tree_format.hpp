#pragma once

#include <cstdint>

// The syntax tree as judge-clang writes it and `Tree` reads it: one JSON object.
//   types       [text, TypeKind, library name, bytes, is const, is reference] for each
//   nodes       in preorder: [kind, name, type's index, id, target, begin, end, spelling's begin,
//               spelling's end, Traits, number of children]
//   tokens      [TokenKind, begin, end] for each
//   unreadable  the offset of the first thing that is missing from the tree, or null
namespace judge::source {

/// What the compiler calls the learner's file, whatever its real name.
constexpr const char* solution_file = "solution.cpp";

/// Deeper nodes are left out, so that every walk of the tree fits a thread's stack.
constexpr int max_tree_depth = 1000;

enum class TypeKind : std::uint8_t {
  other,
  boolean,
  signed_number,  ///< With plain char and the floating types.
  unsigned_number,
  pointer,
  array,
  variable_array,
  record,
  dependent,  ///< In a template that was never instantiated.
};

enum class TokenKind : std::uint8_t { identifier, keyword, literal, punctuation, comment };

enum Trait : unsigned {
  from_macro = 1U << 0,
  spelled_in_macro = 1U << 1,
  implicit = 1U << 2,
  constant = 1U << 3,
  stored_statically = 1U << 4,
  bit_field = 1U << 5,
  with_else = 1U << 6,
  instance = 1U << 7,
  unset = 1U << 8,
  changeable = 1U << 9,
  ends_in_macro = 1U << 10,
};

}  // namespace judge::source

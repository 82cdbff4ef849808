#include "source/guards.hpp"

#include "base/text.hpp"

namespace judge::source {
namespace {

bool points_into_map_or_set(const Type& type) {
  const std::string& name = type.library_name;
  return name == "_Node_iterator" || name == "_Node_const_iterator" ||
         (name.ends_with("iterator") && contains(type.text, "_Rb_tree_"));
}

void guard_iterators(const Tree& tree, Guards& guards) {
  walk(tree.root(), [&](const Ancestry& path) {
    const Syntax& node = *path.back();
    if (node.kind == "CXXOperatorCallExpr" && (node.name == "*" || node.name == "->") &&
        points_into_map_or_set(node.operand(0).type)) {
      add_guard(tree, node.operand(0), "judge_item_(", ")", guards);
    }
    return true;
  });
}

/// g++ obeys `optimize` even at -O0, and then drops checks. Under another name it is ignored. Clang
/// keeps neither that pragma nor that attribute in its tree, so this goes by its tokens.
void disarm_optimiser(const Tree& tree, Guards& guards) {
  std::string_view previous;
  std::string_view before_previous;
  int attribute_depth = 0;
  for (const Token& token : tree.tokens()) {
    if (token.kind == TokenKind::comment) continue;
    const std::string_view text = tree.text_of(token.span);
    if (text == "(" && (attribute_depth > 0 || previous == "__attribute__")) ++attribute_depth;
    if (text == ")" && attribute_depth > 0) --attribute_depth;
    const bool is_option = attribute_depth > 0 || previous == "GCC" || before_previous == "gnu";
    const bool is_named = is_option && (text == "optimize" || text == "__optimize__");
    if (is_named || (before_previous == "_Pragma" && contains(text, "optimize")))
      guards.edits.insert(token.span.begin + text.find("optimize"), "do_not_");
    before_previous = std::exchange(previous, text);
  }
}

}  // namespace

void add_guard(const Tree& tree, const Syntax& node, std::string before, std::string after,
               Guards& guards) {
  if (node.spelling.empty()) {
    guards.unguarded_lines.insert(tree.line_of(node.begin));
  } else {
    guards.edits.wrap(node.spelling, std::move(before), std::move(after));
  }
}

Guards guards_for(const Tree& tree, Edits edits) {
  Guards guards{std::move(edits)};
  if (tree.unreadable_line() != 0) guards.unguarded_lines.insert(tree.unreadable_line());
  guard_indices(tree, guards);
  guard_locals(tree, guards);
  guard_iterators(tree, guards);
  disarm_optimiser(tree, guards);
  return guards;
}

bool keeps_state(const Tree& tree) {
  return tree.unreadable_line() != 0 || any_node(tree.root(), [](const Syntax& node) {
           return node.is_static && node.is_changeable;
         });
}

}  // namespace judge::source

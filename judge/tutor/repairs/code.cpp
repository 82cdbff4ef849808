#include "tutor/repairs/code.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"

namespace judge::tutor {
namespace {

using source::TypeKind;

const Syntax no_syntax;

bool is_number(const source::Type& type) {
  return type.kind == TypeKind::signed_number || type.kind == TypeKind::unsigned_number;
}

void add_declared(const Syntax& node, std::vector<const Syntax*>& found) {
  if (node.kind == "DeclStmt" || node.kind == "DecompositionDecl") {
    for (const Syntax& child : node.children | std::views::reverse) add_declared(child, found);
  } else if (node.kind.ends_with("VarDecl") || node.kind == "FieldDecl" ||
             node.kind == "BindingDecl") {
    found.push_back(&node);
  }
}

bool mentions(const Syntax& code, const Syntax& declared) {
  return any_node(code, [&](const Syntax& node) { return node.target == declared.id; });
}

/// A lambda without [&], or a static method, sees only some of what is declared around it.
bool hides_its_surroundings(const Tree& tree, const Syntax& node) {
  return (node.kind == "LambdaExpr" && node.name != "&") ||
         (node.kind == "CXXMethodDecl" && tree.text_of(node.span()).starts_with("static"));
}

bool is_settled_before_the_call(const Syntax& node) {
  if (!node.kind.ends_with("Decl"))
    return node.kind == "ConstantExpr" || node.kind == "AttributedStmt";
  const bool is_named_constant =
      node.kind == "VarDecl" && node.type.is_const && is_scalar(node.type) &&
      !any_node(node, [](const Syntax& part) { return part.target != 0 && !part.is_constant; });
  return (node.is_constant && node.name != "operator()") || node.is_static || is_named_constant ||
         node.kind == "ParmVarDecl";
}

}  // namespace

std::string plain_name(const source::Type& type) {
  std::string_view name = type.text;
  if (name.starts_with("const ")) name.remove_prefix(6);
  while (name.ends_with('&')) name.remove_suffix(1);
  return std::string(trim(name));
}

bool is_character(const source::Type& type) {
  return is_number(type) && type.bytes == 1;
}

bool is_real(const source::Type& type) {
  return is_number(type) && (contains(type.text, "double") || contains(type.text, "float"));
}

bool is_integer(const source::Type& type) {
  return is_number(type) && type.bytes > 1 && !is_real(type);
}

bool is_scalar(const source::Type& type) {
  return is_number(type) || type.kind == TypeKind::boolean;
}

bool is_sequence(const source::Type& type) {
  return type.library_name == "vector" || type.library_name == "basic_string" ||
         type.library_name == "deque";
}

bool is_container(const source::Type& type) {
  return is_sequence(type) || type.library_name.ends_with("set") ||
         type.library_name.ends_with("map");
}

bool is_variable(const Syntax& node) {
  if (node.target == 0 || contains(node.type.text, "(") || contains(node.type.text, "<bound"))
    return false;
  return node.kind == "DeclRefExpr" ||
         (node.kind == "MemberExpr" && node.child(0).bare().kind == "CXXThisExpr");
}

std::string method_of(const Syntax& node) {
  return node.kind == "CXXMemberCallExpr" && node.target == 0 ? node.child(0).name : "";
}

const Syntax& object_of(const Syntax& call) {
  return call.child(0).child(0).bare();
}

const Syntax& root_variable(const Syntax& expression) {
  const Syntax& node = expression.bare();
  if (is_variable(node)) return node;
  if (node.operation() == "[]") return root_variable(node.operand(0));
  return node.kind == "MemberExpr" ? root_variable(node.child(0)) : no_syntax;
}

bool is_assignment(const Syntax& node) {
  const std::string operation = node.operation();
  return operation.ends_with('=') && operation != "==" && operation != "!=" && operation != "<=" &&
         operation != ">=";
}

const Syntax* changed_by(const Syntax& node) {
  static const std::set<std::string> changing{
      "push_back", "emplace_back", "pop_back", "push",      "pop",       "insert",
      "emplace",   "erase",        "clear",    "append",    "resize",    "assign",
      "set",       "reset",        "flip",     "pop_front", "push_front"};
  if (is_assignment(node) || node.operation() == "++" || node.operation() == "--")
    return &node.operand(0).bare();
  if (changing.contains(method_of(node))) return &object_of(node);
  const bool swaps = node.kind == "CallExpr" && node.child(0).bare().name == "swap";
  return swaps ? &node.child(1).bare() : nullptr;
}

bool is_statement(const Ancestry& place) {
  if (place.size() < 2) return false;
  const Syntax& parent = *place.end()[-2];
  const Syntax& node = *place.back();
  // The parts of one macro all stand at its name.
  return !node.kind.empty() && is_substatement(parent, node) && node.begin > parent.begin &&
         parent.kind != "CXXTryStmt" && parent.kind != "CXXCatchStmt";
}

bool stands_alone(const Ancestry& place) {
  const Syntax& parent = *place.end()[-2];
  return parent.kind == "IfStmt" || parent.is_loop();
}

Span whole_statement(const Tree& tree, const Syntax& statement) {
  if (statement.kind == "CompoundStmt" || statement.kind == "DeclStmt" ||
      statement.kind == "NullStmt" || statement.kind == "CXXTryStmt") {
    return statement.span();
  }
  if (!statement.children.empty() && is_substatement(statement, statement.children.back()))
    return {statement.begin, whole_statement(tree, statement.children.back()).end};
  auto next = std::ranges::lower_bound(tree.tokens(), statement.end, {},
                                       [](const source::Token& token) { return token.span.begin; });
  while (next != tree.tokens().end() && next->kind == source::TokenKind::comment) ++next;
  const bool is_semicolon = next != tree.tokens().end() && tree.text_of(next->span) == ";";
  return {statement.begin, is_semicolon ? next->span.end : statement.end};
}

Ancestry statement_around(Ancestry place) {
  while (!place.empty() && !is_statement(place)) place.pop_back();
  return place;
}

const Syntax* function_around(const Ancestry& place) {
  const auto found = std::find_if(place.rbegin(), place.rend(), std::mem_fn(&Syntax::is_function));
  return found == place.rend() ? nullptr : *found;
}

const Syntax* loop_around(const Ancestry& place) {
  for (const Syntax* node : place | std::views::reverse | std::views::drop(1)) {
    if (node->is_function()) break;
    if (node->is_loop()) return node;
  }
  return nullptr;
}

const Syntax& user_of(const Ancestry& place) {
  for (const Syntax* node : place | std::views::reverse | std::views::drop(1)) {
    if (!node->is_wrapper()) return *node;
  }
  return no_syntax;
}

const Syntax& condition_of(const Syntax& node) {
  if (node.kind == "IfStmt" && !node.is_constant)
    return node.children.end()[node.has_else ? -3 : -2];
  if (node.kind == "WhileStmt") return node.children.end()[-2];
  if (node.kind == "ForStmt") return node.child(2);
  if (node.kind == "DoStmt") return node.child(1);
  return node.kind == "ConditionalOperator" ? node.child(0) : no_syntax;
}

std::vector<const Syntax*> variables_at(const Tree& tree, const Ancestry& place) {
  std::vector<const Syntax*> visible;
  std::set<std::string> names;
  const Syntax* fence = nullptr;
  for (std::size_t level = place.size() - 1; level-- > 0;) {
    const Syntax& scope = *place[level];
    std::vector<const Syntax*> declared;
    for (const Syntax& child : scope.children | std::views::reverse) {
      if (&child < place[level + 1] || scope.kind == "CXXRecordDecl") add_declared(child, declared);
    }
    for (const Syntax* each : declared) {
      if (each->name.empty() || each->name.starts_with("__") || !names.insert(each->name).second)
        continue;
      if (!is_callable(each->type) &&
          (fence == nullptr || each->is_static || mentions(*fence, *each)))
        visible.push_back(each);
    }
    const bool is_inner_class = scope.kind == "CXXRecordDecl";
    if (fence == nullptr && (is_inner_class || hides_its_surroundings(tree, scope))) fence = &scope;
  }
  return visible;
}

void walk_running_code(const Syntax& root, const std::function<void(const Ancestry&)>& visit) {
  walk(root, [&](const Ancestry& place) {
    const Syntax& node = *place.back();
    if (is_settled_before_the_call(node) || (node.is_function() && node.name == "main"))
      return false;
    visit(place);
    return true;
  });
}

}  // namespace judge::tutor

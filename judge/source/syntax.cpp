#include "source/syntax.hpp"

#include <algorithm>

namespace judge::source {
namespace {

void descend(const Syntax& node, Ancestry& path,
             const std::function<bool(const Ancestry&)>& visit) {
  path.push_back(&node);
  if (visit(path)) {
    for (const Syntax& child : node.children) descend(child, path, visit);
  }
  path.pop_back();
}

}  // namespace

const Syntax& Syntax::child(std::size_t index) const {
  static const Syntax empty;
  return index < children.size() ? children[index] : empty;
}

bool Syntax::is_wrapper() const {
  return kind == "ImplicitCastExpr" || kind == "ParenExpr" || kind == "ExprWithCleanups" ||
         kind == "MaterializeTemporaryExpr" || kind == "CXXBindTemporaryExpr" ||
         // The element of a vector<bool> becomes a bool through a call.
         (kind == "MemberExpr" && name == "operator bool") ||
         (kind == "CXXMemberCallExpr" && child(0).name == "operator bool");
}

const Syntax& Syntax::bare() const {
  return is_wrapper() ? child(0).bare() : *this;
}

bool Syntax::is_loop() const {
  return kind == "ForStmt" || kind == "CXXForRangeStmt" || kind == "WhileStmt" || kind == "DoStmt";
}

bool Syntax::is_function() const {
  return kind == "FunctionDecl" || kind == "CXXMethodDecl" || kind == "CXXConstructorDecl" ||
         kind == "CXXDestructorDecl" || kind == "CXXConversionDecl";
}

const Syntax* Syntax::body() const {
  if (children.empty()) return nullptr;
  if (is_loop()) return kind == "DoStmt" ? &children.front() : &children.back();
  return is_function() && children.back().kind.ends_with("Stmt") ? &children.back() : nullptr;
}

std::string Syntax::operation() const {
  if (kind == "ArraySubscriptExpr") return "[]";
  return kind == "CXXOperatorCallExpr" || kind.ends_with("Operator") ? name : "";
}

const Syntax& Syntax::operand(std::size_t index) const {
  return child(kind == "CXXOperatorCallExpr" ? index + 1 : index);
}

bool is_substatement(const Syntax& parent, const Syntax& child) {
  if (parent.kind == "CompoundStmt" || parent.kind == "CXXTryStmt") return true;
  if (parent.is_loop()) return &child == parent.body();
  const std::size_t from_end = &parent.children.back() - &child;
  if (parent.kind == "IfStmt") return from_end <= (parent.has_else ? 1 : 0);
  return from_end == 0 && (parent.kind == "SwitchStmt" || parent.kind == "CaseStmt" ||
                           parent.kind == "DefaultStmt" || parent.kind == "LabelStmt" ||
                           parent.kind == "CXXCatchStmt");
}

void walk(const Syntax& root, const std::function<bool(const Ancestry&)>& visit) {
  Ancestry path;
  descend(root, path, visit);
}

bool any_node(const Syntax& root, const std::function<bool(const Syntax&)>& test) {
  return test(root) || std::ranges::any_of(root.children, [&](const Syntax& child) {
           return any_node(child, test);
         });
}

}  // namespace judge::source

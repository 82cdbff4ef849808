#include "source/outline.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::source {
namespace {

using Scope = Declaration::Scope;

/// A "Y combinator" is on the cycle of the lambda that it serves, but is no step of the search.
bool only_forwards(const Routine& routine) {
  return routine.name == "operator()" && routine.declaration->is_instance &&
         routine.body->children.size() == 1;
}

}  // namespace

std::set<std::string> defined_functions(const Syntax& file) {
  std::set<std::string> names;
  walk(file, [&](const Ancestry& path) {
    const Syntax& node = *path.back();
    if (node.is_function() && node.body() != nullptr) names.insert(node.name);
    return !node.is_function();
  });
  return names;
}

bool is_callable(const Type& type) {
  return contains(type.text, "(lambda at ") || contains(type.text, "function<") ||
         contains(type.text, "(*)(");
}

std::vector<const Syntax*> Routine::parameters() const {
  std::vector<const Syntax*> found;
  for (const Syntax& child : declaration->children) {
    if (child.kind == "ParmVarDecl") found.push_back(&child);
  }
  return found;
}

Outline::Outline(const Syntax& file) {
  collect(file, Scope::file, nullptr);
  find_recursion();
}

/// Of a template's instances, the last stands for all.
std::size_t Outline::add_routine(Routine routine) {
  const std::size_t index =
      by_body_start_.try_emplace(routine.body->begin, routines_.size()).first->second;
  routines_.resize(std::max(routines_.size(), index + 1));
  routines_[index] = std::move(routine);
  return index;
}

void Outline::collect_lambda(const Syntax& lambda, const Syntax* holder) {
  Routine routine{holder != nullptr ? holder->name : "", &lambda.child(0), lambda.child(0).body(),
                  &lambda};
  for (const Syntax* parameter : routine.parameters()) {
    if (routine.name.empty() && contains(parameter->type.text, lambda.type.text))
      routine.name = parameter->name;
  }
  if (routine.body != nullptr && !routine.name.empty()) {
    const std::size_t index = add_routine(routine);
    if (holder != nullptr)
      by_id_.emplace(holder->kind.ends_with("Decl") ? holder->id : holder->target, index);
  }
  for (const Syntax& child : lambda.child(0).children) collect(child, Scope::local, nullptr);
}

/// `holder` is the variable that a lambda found here would be stored in.
void Outline::collect(const Syntax& node, Scope scope, const Syntax* holder) {
  if (node.is_implicit) return;
  if (node.kind == "LambdaExpr") {
    collect_lambda(node, holder);
    return;
  }
  if (node.kind.ends_with("VarDecl") || node.kind == "FieldDecl" || node.kind == "BindingDecl") {
    variables_[node.id] = {&node, scope};
    if (is_callable(node.type)) holder = &node;
  } else if (node.operation() == "=" && is_callable(node.type)) {
    holder = &node.operand(0).bare();
  } else if (node.kind == "CXXRecordDecl" || node.kind == "ClassTemplateSpecializationDecl") {
    records_.push_back(&node);
    scope = Scope::record;
  } else if (node.kind == "NamespaceDecl" && !node.name.empty()) {
    scope = Scope::space;
  } else if (node.is_function()) {
    if (const Syntax* body = node.body())
      by_id_.emplace(node.id, add_routine({node.name, &node, body}));
    scope = Scope::local;
  }
  for (const Syntax& child : node.children) collect(child, scope, holder);
}

void Outline::find_recursion() {
  std::vector<std::set<std::size_t>> callees;
  callees.reserve(routines_.size());
  for (const Routine& routine : routines_) callees.push_back(named_in(*routine.body));
  for (std::size_t index = 0; index < routines_.size(); ++index) {
    Routine& routine = routines_[index];
    for (std::vector<std::size_t> open{index}; !open.empty();) {
      const std::size_t caller = open.back();
      open.pop_back();
      for (const std::size_t callee : callees[caller]) {
        if (routine.reaches.insert(callee).second) open.push_back(callee);
      }
    }
    routine.is_recursive = routine.reaches.contains(index) && !only_forwards(routine);
  }
}

const Declaration* Outline::declaration_of(const Syntax& mention) const {
  if (mention.kind != "DeclRefExpr" && mention.kind != "MemberExpr") return nullptr;
  const auto found = variables_.find(mention.target);
  return found == variables_.end() ? nullptr : &found->second;
}

std::set<std::size_t> Outline::named_in(const Syntax& expression) const {
  std::set<std::size_t> named;
  walk(expression, [&](const Ancestry& path) {
    const Syntax& node = *path.back();
    if (node.kind != "DeclRefExpr" && node.kind != "MemberExpr") return;
    const auto [first, last] = by_id_.equal_range(node.target);
    for (auto entry = first; entry != last; ++entry) named.insert(entry->second);
    // A lambda that is passed to itself is known only by its type.
    for (std::size_t index = 0; index < routines_.size(); ++index) {
      const Syntax* lambda = routines_[index].lambda;
      if (lambda != nullptr && contains(node.type.text, lambda->type.text)) named.insert(index);
    }
  });
  return named;
}

void Outline::walk(const Syntax& root, const std::function<void(const Ancestry&)>& visit) const {
  source::walk(root, [&](const Ancestry& path) {
    const Syntax& node = *path.back();
    const Syntax* body = node.kind == "LambdaExpr" ? node.child(0).body() : nullptr;
    if (node.kind == "CXXRecordDecl" || (body != nullptr && by_body_start_.contains(body->begin)))
      return false;
    visit(path);
    return true;
  });
}

}  // namespace judge::source

#include "trace/usage.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::trace {
namespace {

bool is_one_of(std::string_view word, std::string_view words) {
  const std::vector<std::string_view> all = split(words, ' ');
  return std::ranges::find(all, word) != all.end();
}

bool assigns(const Syntax& node) {
  return is_one_of(node.operation(), "= += -= *= /= %= |= &= ^= <<= >>= ++ --");
}

bool names_mutator(const Syntax& node) {
  return (node.kind == "MemberExpr" || node.kind == "DeclRefExpr") &&
         is_one_of(
             node.name,
             "push_back emplace_back push_front emplace_front push emplace try_emplace insert "
             "append pop_back pop_front pop erase extract clear resize assign swap set reset "
             "flip exchange iter_swap sort reverse rotate fill");
}

/// `whole` is an element or a field of `part`, such as part[i] or part.back().
bool selects_from(const Syntax& whole, const Syntax& part) {
  if (whole.operation() == "[]") return &whole.operand(0) == &part;
  const Syntax& member = whole.kind == "CXXMemberCallExpr" ? whole.child(0) : whole;
  if (member.kind != "MemberExpr" || &whole.child(0) != &part) return false;
  return is_one_of(member.name, "at back front") || !contains(member.type.text, "bound member");
}

bool is_constant(const Syntax& expression) {
  const Syntax& node = expression.bare();
  return node.kind.ends_with("Literal") || node.kind.ends_with("LiteralExpr") || node.is_constant ||
         (node.kind == "UnaryOperator" && is_constant(node.child(0)));
}

bool tests_for_empty(const Syntax& user, const Syntax& used) {
  if (is_one_of(user.operation(), "== != < > <= >="))
    return is_constant(user.operand(0)) || is_constant(user.operand(1));
  return is_one_of(user.operation(), "! && ||") ||
         (user.kind.ends_with("Stmt") && user.kind != "ReturnStmt" && !is_substatement(user, used));
}

/// Whether the value of `path[at]` is dropped.
bool stands_alone(const Ancestry& path, std::size_t at) {
  while (at > 0 && (path[at - 1]->is_wrapper() || path[at - 1]->operation() == ",")) --at;
  return at > 0 && is_substatement(*path[at - 1], *path[at]);
}

/// A variable that outlives the call, or a parameter. A field counts only if it is of `this`.
bool is_state(const Syntax& mention, const Declaration& declaration, const Routine& routine) {
  if (mention.kind == "MemberExpr" && mention.child(0).bare().kind != "CXXThisExpr") return false;
  const Syntax& declared = *declaration.syntax;
  return declared.is_static || declared.begin < routine.body->begin ||
         declared.begin >= routine.body->end;
}

}  // namespace

Usages::Usages(const Outline& outline) : outline_(outline) {
  std::set<std::size_t> involved;
  for (const Routine& routine : outline.routines()) {
    if (routine.is_recursive) involved.insert(routine.reaches.begin(), routine.reaches.end());
  }
  for (const std::size_t index : involved) {
    const Routine& routine = outline.routines()[index];
    outline.walk(*routine.body, [&](const Ancestry& path) {
      const Declaration* declaration = outline.declaration_of(*path.back());
      if (declaration != nullptr && is_state(*path.back(), *declaration, routine))
        note(path, index);
    });
  }
}

const Usage& Usages::of(const std::string& name) const {
  static const Usage unused;
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? unused : found->second;
}

bool Usages::has_write_only_list() const {
  return std::ranges::any_of(by_name_, [](const auto& entry) {
    return !entry.second.appends.empty() && !entry.second.is_read && !entry.second.is_written;
  });
}

/// If the callee has a parameter of the same name, that speaks for the variable.
bool Usages::hands_on(const Syntax& call, const std::string& name) const {
  const Syntax& callee = call.operation() == "()" ? call.operand(0) : call.child(0);
  for (const std::size_t index : outline_.named_in(callee)) {
    for (const Syntax* parameter : outline_.routines()[index].parameters()) {
      if (parameter->name == name && parameter->type.is_reference) return true;
    }
  }
  return false;
}

void Usages::note(const Ancestry& path, std::size_t routine) {
  const Syntax& mention = *path.back();
  Usage& usage = by_name_[mention.name];
  std::size_t at = path.size() - 1;
  bool is_whole = true;
  for (; path[at - 1]->is_wrapper() || selects_from(*path[at - 1], *path[at]); --at) {
    is_whole = is_whole && path[at - 1]->is_wrapper();
  }
  const Syntax& used = *path[at];
  const Syntax& user = *path[at - 1];
  const bool is_assigned = assigns(user) && &user.operand(0) == &used;
  const bool is_mutated = names_mutator(user);
  if (is_assigned || is_mutated) {
    writing_routines_.insert(routine);
    const std::size_t expression = is_mutated ? at - 2 : at - 1;
    const bool alone = stands_alone(path, expression);
    const bool adds_one =
        is_one_of(user.name, "push_back emplace_back") ||
        (contains(mention.type.text, "set<") && is_one_of(user.name, "insert emplace") &&
         path[expression]->children.size() == 2);
    if (is_whole && alone && adds_one && !mention.from_macro) {
      usage.appends.push_back(&mention);
    } else {
      usage.is_written = true;
      usage.is_read = usage.is_read || !alone;
    }
  } else if (!is_whole || !user.is_call() || !hands_on(user, mention.name)) {
    usage.is_read = true;
    usage.is_read_in_part = usage.is_read_in_part || !is_whole;
    usage.is_tested_for_empty = usage.is_tested_for_empty || tests_for_empty(user, used);
  }
}

bool Usages::writes(const Syntax& code) const {
  bool found = false;
  outline_.walk(code, [&](const Ancestry& path) {
    found = found || assigns(*path.back()) || names_mutator(*path.back());
  });
  for (const std::size_t index : outline_.named_in(code)) {
    found =
        found || (!outline_.routines()[index].is_recursive && writing_routines_.contains(index));
  }
  return found;
}

bool Usages::overwrites(const Syntax& statement) const {
  const Syntax& assignment = statement.bare();
  if (assignment.operation() != "=") return false;
  const Syntax* place = &assignment.operand(0).bare();
  const Syntax* value = &assignment.operand(1).bare();
  while (value->operation() == "=") value = &value->operand(1).bare();
  int subscripts = 0;
  for (; place->operation() == "[]"; ++subscripts) place = &place->operand(0).bare();
  // `sum = sum + x` builds on the old value; `best = max(best, x)` does not.
  const Syntax* first = value;
  while (!first->operation().empty()) first = &first->operand(0).bare();
  if (first != value && first->name == place->name && value->operation() != "[]") return false;
  const Usage& usage = of(place->name);
  const bool is_mark = is_constant(*value) && (subscripts > 1 || usage.is_read_in_part);
  return subscripts == 0 || !(is_mark || usage.is_tested_for_empty);
}

}  // namespace judge::trace

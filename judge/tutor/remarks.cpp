#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "tutor/repairs/code.hpp"
#include "tutor/tutor.hpp"

namespace judge::tutor {
namespace {

using explain::Remark;

/// A copy is the method itself where each call builds its own, as in `go(prefix + letter)`.
bool is_handed_on(const source::Outline& outline, const source::Routine& routine,
                  const Syntax& parameter) {
  const auto self = static_cast<std::size_t>(&routine - outline.routines().data());
  return any_node(*routine.body, [&](const Syntax& call) {
    if (!call.is_call() ||
        !outline.named_in(call.child(call.operation() == "()" ? 1 : 0)).contains(self))
      return false;
    return std::ranges::any_of(call.children, [&](const Syntax& argument) {
      const Syntax& copy = argument.bare();
      return copy.kind == "CXXConstructExpr" && copy.child(0).bare().target == parameter.id;
    });
  });
}

/// `swap` on a copy, with no swap back, keeps the rest in order: that copy is the algorithm.
bool is_rearranged(const source::Routine& routine, const Syntax& parameter) {
  return any_node(*routine.body, [&](const Syntax& node) {
    return node.kind == "CallExpr" && changed_by(node) != nullptr &&
           root_variable(*changed_by(node)).target == parameter.id;
  });
}

void remark_on_copies(const Tree& tree, const source::Outline& outline, const std::string& entry,
                      std::vector<Remark>& remarks) {
  for (const source::Routine& routine : outline.routines()) {
    if (!routine.is_recursive || routine.name == entry) continue;
    std::vector<std::string> names;
    for (const Syntax* parameter : routine.parameters()) {
      if (is_container(parameter->type) && parameter->type.library_name != "bitset" &&
          !parameter->type.is_reference && is_handed_on(outline, routine, *parameter) &&
          !is_rearranged(routine, *parameter))
        names.push_back("`" + parameter->name + "`");
    }
    if (names.empty()) continue;
    remarks.push_back({tree.line_of(routine.parameters().front()->begin),
                       fmt::format("Every call of `{}` copies {}. A reference (&) would spare "
                                   "that; undo any change after the call.",
                                   routine.name, join(names, " and "))});
  }
}

/// A set of answers that the search only adds to.
void remark_on_sets(const Tree& tree, const source::Outline& outline, const kit::Problem& problem,
                    std::vector<Remark>& remarks) {
  const kit::Type answer = problem.signature.answer_type();
  if (answer.depth < 2) return;
  for (const source::Routine& routine : outline.routines()) {
    if (!routine.is_recursive) continue;
    walk(*routine.body, [&](const Ancestry& place) {
      const Syntax& node = *place.back();
      const Syntax& set = object_of(node);
      if (method_of(node) != "insert" ||
          !plain_name(set.type).starts_with("std::set<std::vector<") || !is_variable(set))
        return true;
      const int line = tree.line_of(node.begin);
      if (std::ranges::find(remarks, line, &Remark::line) == remarks.end()) {
        remarks.push_back(
            {line, fmt::format("The set `{}` drops a repeated answer only after the search has "
                               "built it. Skipping "
                               "equal choices never builds it: `judge show guide/duplicates`.",
                               set.name)});
      }
      return false;
    });
  }
}

}  // namespace

std::vector<Remark> find_remarks(const Tree& tree, const kit::Problem& problem) {
  constexpr std::size_t most_remarks = 3;
  const source::Outline outline(tree.root());
  std::vector<Remark> remarks;
  remark_on_copies(tree, outline, problem.signature.method, remarks);
  remark_on_sets(tree, outline, problem, remarks);
  remarks.resize(std::min(remarks.size(), most_remarks));
  return remarks;
}

}  // namespace judge::tutor

#include "source/breaches.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "source/outline.hpp"

namespace judge::source {
namespace {

/// Nothing names these when it runs them.
bool runs_unnamed(const Routine& routine) {
  const std::string& kind = routine.declaration->kind;
  return kind == "CXXConstructorDecl" || kind == "CXXDestructorDecl" ||
         routine.name.starts_with("operator");
}

/// The problem's method, the file's variables and members, and all that those lead to.
class LiveCode {
 public:
  LiveCode(const Syntax& file, const std::string& method) : outline_(file) {
    const std::vector<Routine>& routines = outline_.routines();
    std::map<std::size_t, std::size_t> by_body_start;
    std::set<std::size_t> roots;
    for (std::size_t index = 0; index < routines.size(); ++index) {
      by_body_start[routines[index].body->begin] = index;
      if (routines[index].name == method || runs_unnamed(routines[index])) roots.insert(index);
    }
    // The outline has one instance of a template, and with `if constexpr` they differ.
    walk(file, [&](const Ancestry& path) {
      const Syntax& node = *path.back();
      const auto is_function = [](const Syntax* above) { return above->is_function(); };
      if (node.is_function() && node.body() != nullptr &&
          by_body_start.contains(node.body()->begin)) {
        const std::size_t index = by_body_start[node.body()->begin];
        instances_[index].push_back(&node);
        callees_[index].merge(outline_.named_in(node));
      } else if ((node.kind == "VarDecl" || node.kind == "FieldDecl") &&
                 std::ranges::none_of(path, is_function)) {
        parts_.push_back(&node);
        roots.merge(outline_.named_in(node));
      }
      return true;
    });
    live_ = closure_of(roots);
    for (const std::size_t index : live_)
      std::ranges::copy(instances_[index], std::back_inserter(parts_));
  }

  const std::vector<const Syntax*>& parts() const { return parts_; }

  bool recurses() {
    return std::ranges::any_of(live_, [&](std::size_t index) {
      return outline_.routines()[index].is_recursive ||
             (instances_[index].size() > 1 && closure_of(bodies_call(index)).contains(index));
    });
  }

 private:
  std::set<std::size_t> bodies_call(std::size_t index) {
    std::set<std::size_t> named;
    for (const Syntax* instance : instances_[index])
      named.merge(outline_.named_in(*instance->body()));
    return named;
  }

  std::set<std::size_t> closure_of(std::set<std::size_t> found) {
    for (std::vector<std::size_t> open(found.begin(), found.end()); !open.empty();) {
      const std::size_t caller = open.back();
      open.pop_back();
      for (const std::size_t callee : callees_[caller]) {
        if (found.insert(callee).second) open.push_back(callee);
      }
    }
    return found;
  }

  Outline outline_;
  std::map<std::size_t, std::vector<const Syntax*>> instances_;
  std::map<std::size_t, std::set<std::size_t>> callees_;
  std::set<std::size_t> live_;
  std::vector<const Syntax*> parts_;
};

}  // namespace

std::vector<Breach> breaches_of(const Tree& tree, const kit::Problem& problem) {
  std::vector<Breach> breaches;
  if (!problem.rules.any() || tree.unreadable_line() != 0) return breaches;
  LiveCode code(tree.root(), problem.signature.method);
  if (problem.rules.must_recurse && !code.recurses()) breaches.push_back({"does not recurse"});
  for (const std::string& name : problem.rules.banned) {
    std::set<std::size_t> places;
    for (const Syntax* root : code.parts()) {
      walk(*root, [&](const Ancestry& path) {
        const Syntax& node = *path.back();
        const bool is_mention = node.kind == "DeclRefExpr" || node.kind == "MemberExpr";
        if (is_mention && node.name == name && node.target == 0) places.insert(node.begin);
        return true;
      });
    }
    if (!places.empty()) breaches.push_back({"uses " + name, tree.line_of(*places.begin())});
  }
  return breaches;
}

std::string breaches_text(const std::vector<Breach>& breaches, const kit::MethodRules& rules) {
  std::string text;
  for (const Breach& breach : breaches) {
    text += fmt::format("This file breaks a rule: it {}{}.\n", breach.kind,
                        breach.line == 0 ? "" : fmt::format(", on line {}", breach.line));
  }
  return text.empty() ? "" : text + rules.statement() + "\n";
}

}  // namespace judge::source

#include "tutor/repairs/proposals.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace judge::tutor {

Proposals::Proposals(const Tree& read, std::string entry_name)
    : tree(read), outline(read.root()), entry(std::move(entry_name)) {
  walk(read.root(), [&](const Ancestry& place) {
    if (place.back()->kind.ends_with("Decl")) declared_names_.insert(place.back()->name);
    return true;
  });
}

std::string Proposals::text(const Syntax& node) const {
  return node.spelling.empty() || node.is_spelled_in_macro ? "" : tree.on_one_line(node.spelling);
}

std::string Proposals::library(const std::string& function) const {
  return declared_names_.contains(function) ? "std::" + function : function;
}

bool Proposals::recurses(const Syntax& code) const {
  return std::ranges::any_of(outline.named_in(code), [&](std::size_t index) {
    return outline.routines()[index].is_recursive;
  });
}

bool Proposals::is_pure(const Syntax& code) const {
  return !recurses(code) && !any_node(code, [](const Syntax& node) {
    return changed_by(node) != nullptr || node.kind == "LambdaExpr" || node.kind == "CXXNewExpr" ||
           node.name == "next_permutation";
  });
}

bool Proposals::fits_at(const Syntax& code, const Ancestry& place) const {
  const std::vector<const Syntax*> visible = variables_at(tree, place);
  return !any_node(code, [&](const Syntax& node) {
    const source::Declaration* declared = outline.declaration_of(node);
    if (declared == nullptr) return false;
    if (is_callable(node.type)) {
      return declared->scope == source::Declaration::Scope::local &&
             declared->syntax->begin >= place.back()->begin;
    }
    if (!is_variable(node)) return false;
    const bool is_its_own =
        declared->syntax->begin >= code.begin && declared->syntax->end <= code.end;
    return !is_its_own && std::ranges::find(visible, node.target, &Syntax::id) == visible.end();
  });
}

std::vector<std::string> Proposals::exits_at(const Ancestry& place) const {
  std::vector<std::string> exits;
  if (loop_around(place) != nullptr) exits = {"continue;", "break;"};
  const Syntax& function = *function_around(place);
  const std::string& type = function.type.text;
  const auto returns = [&](const std::string& name) {
    return type.starts_with(name + " (") || type.ends_with("-> " + name);
  };
  if (returns("void")) {
    exits.emplace_back("return;");
  } else if (returns("bool")) {
    exits.insert(exits.end(), {"return false;", "return true;"});
  } else if (returns("int") || returns("long long")) {
    exits.insert(exits.end(), {"return 0;", "return 1;"});
  } else if (type.starts_with("std::")) {
    exits.emplace_back("return {};");
  }
  return exits;
}

Change Proposals::at_statement(Change::Form form, const Ancestry& place, std::string code) const {
  return {form, whole_statement(tree, *place.back()), std::move(code), place};
}

void Proposals::add(Repair repair) {
  std::string key;
  for (const Change& change : repair.changes) {
    key += fmt::format("{} {} {} {}\n", static_cast<int>(change.form), change.span.begin,
                       change.span.end, change.code);
  }
  const auto [known, is_new] = indices_.try_emplace(key, repairs_.size());
  if (is_new) {
    repairs_.push_back(std::move(repair));
  } else if (repair.cost < repairs_[known->second].cost) {
    repairs_[known->second] = std::move(repair);
  }
}

std::vector<Repair> propose_repairs(const Tree& tree, const std::string& entry) {
  Proposals proposals(tree, entry);
  std::map<std::size_t, Statements> functions;  // By where they begin.
  walk_running_code(tree.root(), [&](const Ancestry& place) {
    const Syntax& node = *place.back();
    if (!node.kind.ends_with("Stmt") && !node.kind.ends_with("Decl"))
      propose_expressions(proposals, place);
    if (is_statement(place) && node.kind != "CompoundStmt" && node.kind != "CaseStmt" &&
        node.kind != "DefaultStmt" && function_around(place) != nullptr) {
      functions[function_around(place)->begin].push_back(place);
    }
  });
  for (const auto& [begin, statements] : functions) {
    propose_statements(proposals, statements);
    propose_undos(proposals, statements);
  }
  walk(tree.root(), [&](const Ancestry& place) {
    propose_declarations(proposals, place);
    return true;
  });
  std::vector<Repair> repairs = proposals.take();
  add_twins(tree, repairs);
  std::ranges::stable_sort(repairs, {}, &Repair::cost);
  return repairs;
}

}  // namespace judge::tutor

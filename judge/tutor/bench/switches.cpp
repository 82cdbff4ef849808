#include "tutor/bench/switches.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tutor/repairs/code.hpp"

namespace judge::tutor {
namespace {

/// The changes of one form at one place, by their switches.
using Alternatives = std::map<int, const Change*>;

void count_statements(const Tree& tree, source::Edits& edits) {
  walk_running_code(tree.root(), [&](const Ancestry& place) {
    const Syntax& node = *place.back();
    const std::string step = fmt::format("judge_bench_::step({}); ", node.statement);
    if (!is_statement(place)) return;
    if (node.kind == "CompoundStmt") {
      if (node.children.empty() && !node.from_macro) edits.insert(node.begin + 1, step);
      return;
    }
    const Span span = whole_statement(tree, node);
    if (stands_alone(place)) edits.wrap(span, "{ ", " }");
    edits.wrap(span, step, "");
  });
}

std::string visit_code(const std::vector<std::string>& shown) {
  std::string code = "(judge_bench_::visit() ? (";
  for (const std::string& expression : shown) code += "judge_bench_::show(" + expression + "), ";
  return code + "judge_bench_::leave(judge_bench_::Ending::crashed)) : void()), ";
}

std::string any_of(const Alternatives& alternatives, const std::string& visit) {
  return fmt::format("({}judge_bench_::among({}, {}))", visit, alternatives.begin()->first,
                     alternatives.rbegin()->first);
}

void add_alternatives(const Alternatives& alternatives, const std::set<int>& spread,
                      const std::string& visit, source::Edits& edits) {
  const Change& first = *alternatives.begin()->second;

  std::string chain;
  if (first.form == Change::Form::value) {
    const std::string cast = first.type.empty() ? "" : "(" + first.type + ")";
    // A repair of several places has a number far from the others here, so it is asked about alone.
    std::string apart;
    Alternatives together = alternatives;
    std::erase_if(together, [&](const auto& entry) {
      const auto& [number, change] = entry;
      if (!spread.contains(number)) return false;
      apart += fmt::format("judge_bench_::on({}) ? {}({}) : ", number, cast, change->code);
      return true;
    });
    for (const auto& [number, change] : together) {
      chain +=
          number == together.rbegin()->first ? "" : fmt::format("judge_bench_::on({}) ? ", number);
      chain += fmt::format("{}({}) : ", cast, change->code);
    }
    if (!together.empty()) chain = any_of(together, visit) + " ? " + chain;
    edits.wrap(first.span, "(" + apart + chain + cast + "(", "))");
    return;
  }
  for (const auto& [number, change] : alternatives)
    chain += fmt::format("if (judge_bench_::on({})) {{ {} }} ", number, change->code) +
             (first.form == Change::Form::statement ? "else " : "");
  if (first.form == Change::Form::statement) {
    edits.wrap(first.span, (visit.empty() ? "" : visit + "void(); ") + chain, "");
    return;
  }
  const std::string code = fmt::format(" if {} {{ {}}} ", any_of(alternatives, visit), chain);
  const bool is_before = first.form == Change::Form::before;
  edits.wrap(first.span, is_before ? code : "", is_before ? "" : code);
}

}  // namespace

Switches number_switches(std::vector<const Repair*> repairs) {
  std::ranges::stable_sort(repairs, {}, [](const Repair* repair) {
    return std::tuple(repair->changes.size(), repair->changes.back().span,
                      repair->changes.back().form);
  });
  Switches switches;
  for (const Repair* repair : repairs) switches.emplace(repair, switches.size());
  return switches;
}

source::Edits switch_edits(const Tree& tree, const Switches& switches,
                           const std::vector<std::string>* shown) {
  source::Edits edits;
  count_statements(tree, edits);
  // Additions come first, so that they stand outside the statement that may be replaced.
  std::map<std::pair<Change::Form, Span>, Alternatives, std::greater<>> places;
  std::set<int> spread;
  for (const auto& [repair, number] : switches) {
    if (repair->changes.size() > 1) spread.insert(number);
    for (const Change& change : repair->changes)
      places[{change.form, change.span}][number] = &change;
  }
  for (const auto& [place, alternatives] : places) {
    const bool is_watched =
        shown != nullptr && alternatives.begin()->second == switches.begin()->first->changes.data();
    add_alternatives(alternatives, spread, is_watched ? visit_code(*shown) : "", edits);
  }
  return edits;
}

}  // namespace judge::tutor

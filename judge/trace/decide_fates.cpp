#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "trace/analysis.hpp"
#include "trace/labels.hpp"

namespace judge::trace {
namespace {

bool is_leaf(const Node& node) {
  return node.size == 1 && node.fate != Fate::unfinished;
}

/// A tally never returns to an earlier value, and is either a number that no call is waiting to
/// have restored, or is changed only by calls that go no deeper.
void find_tallies(Trace& trace) {
  const std::vector<Variable>& variables = trace.program.variables;
  std::vector<bool> ruled_out(variables.size());
  std::set<std::pair<int, int>> held;
  for (const Event& event : trace.events) {
    if (event.kind != Event::Kind::change || ruled_out[event.variable]) continue;
    const Node& node = trace.nodes[event.node];
    const std::string_view text = value_text(trace, event.value);
    const bool is_number = leading_integer(text) || text == "true";
    const bool is_choice = variables[event.variable].is_read && event.statement != none &&
                           trace.program.statements[event.statement].may_choose && node.size > 1;
    const bool is_final =
        node.size == 1 && (node.result == none || value_text(trace, node.result) == "true");
    held.emplace(event.variable, trace.values[event.previous].identity);
    ruled_out[event.variable] =
        held.contains({event.variable, trace.values[event.value].identity}) ||
        variables[event.variable].is_copied || !(is_final || (is_number && !is_choice));
  }
  for (const auto& [variable, value] : held) {
    if (!ruled_out[variable] && trace.roles[variable] == Role::state)
      trace.roles[variable] = Role::tally;
  }
}

void mark_answer(Trace& trace, Node& node, std::string_view text) {
  constexpr std::size_t longest = 400;
  if (node.fate != Fate::unfinished) node.fate = Fate::answer;
  if (node.answer.size() < longest)
    node.answer += (node.answer.empty() ? "" : ", ") + shorten(text, longest);
  ++trace.answers;
}

void mark_appended(Trace& trace) {
  for (const Event& event : trace.events) {
    if (event.kind == Event::Kind::append)
      mark_answer(trace, trace.nodes[event.node], value_text(trace, event.value));
  }
}

void mark_tallied(Trace& trace) {
  for (const Event& event : trace.events) {
    if (event.kind != Event::Kind::change || trace.roles[event.variable] != Role::tally) continue;
    Node& node = trace.nodes[event.node];
    // A call that reports to its caller is judged by what it reports.
    if (node.result != none || !node.answer.empty()) continue;
    mark_answer(
        trace, node,
        join(describe_change(trace.program.variables[event.variable].name,
                             value_text(trace, event.previous), value_text(trace, event.value)),
             " "));
  }
}

/// Leaves that return true or false, or 1 or 0. A leaf with the arguments of an earlier, deeper
/// call was answered from a memo, and is neither an answer nor a dead end.
void mark_by_results(Trace& trace) {
  std::set<std::string> explored;
  std::vector<Node*> leaves;
  bool counts = true;
  bool has_one = false;
  for (Node& node : trace.nodes) {
    if (node.result == none) continue;
    const std::string_view result = value_text(trace, node.result);
    const std::string call = call_text(trace, node) + std::string(result);
    const bool is_number = leading_integer(result).has_value();
    if (node.size > 1 && is_number && result != "0" && result != "1") explored.insert(call);
    if (node.size > 1 || explored.contains(call)) continue;
    leaves.push_back(&node);
    counts = counts && (!is_number || result == "0" || result == "1");
    has_one = has_one || result == "1";
  }
  counts = counts && (has_one || value_text(trace, trace.nodes.front().result) == "0");
  for (Node* leaf : leaves) {
    const std::string_view result = value_text(trace, leaf->result);
    if (result == "true" || (counts && result == "1")) {
      mark_answer(trace, *leaf, "");
    } else if (result == "false" || result == "[]" || (counts && result == "0")) {
      leaf->fate = Fate::dead_end;
    }
  }
}

}  // namespace

void decide_fates(Trace& trace) {
  if (trace.nodes.empty()) return;
  find_tallies(trace);
  const bool collects = std::ranges::any_of(trace.program.variables, &Variable::collects_answers);
  if (collects) {
    mark_appended(trace);
  } else {
    mark_tallied(trace);
    mark_by_results(trace);
  }
  // A recursion that builds one answer with no choices, as Hierholzer's does, has no dead ends.
  const bool is_searching =
      collects || trace.answers > 0 || trace.output == "0" || trace.output == "false";
  for (Node& node : trace.nodes) {
    if (is_searching && is_leaf(node) && node.fate == Fate::plain &&
        (collects || node.result == none))
      node.fate = Fate::dead_end;
  }
  trace.dead_ends = std::ranges::count(trace.nodes, Fate::dead_end, &Node::fate);
}

}  // namespace judge::trace

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "kit/list_text.hpp"
#include "trace/analysis.hpp"
#include "trace/labels.hpp"

namespace judge::trace {
namespace {

bool is_leaf(const Node& node) {
  return node.size == 1 && node.fate != Fate::unfinished;
}

std::string change_text(const Trace& trace, const Event& event) {
  return join(describe_change(trace.program.variables[event.variable].name,
                              value_text(trace, event.previous), value_text(trace, event.value)),
              " ");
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

/// Of several tallies, such as a count of calls and one of answers, the one that changes least.
void mark_tallied(Trace& trace) {
  std::map<int, std::size_t> changes;
  for (const Event& event : trace.events) {
    if (event.kind == Event::Kind::change && trace.roles[event.variable] == Role::tally)
      ++changes[event.variable];
  }
  if (changes.empty()) return;
  const int tally =
      std::ranges::min_element(changes, {}, [](const auto& entry) { return entry.second; })->first;
  for (const Event& event : trace.events) {
    if (event.kind != Event::Kind::change || event.variable != tally) continue;
    Node& node = trace.nodes[event.node];
    // A call that reports to its caller is judged by what it reports.
    if (node.result != none || !node.answer.empty()) continue;
    mark_answer(trace, node, change_text(trace, event));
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

/// A recursion with no answers of its own builds the one answer, or returns it from the top.
void mark_completion(Trace& trace) {
  const std::string& output = trace.output.value();
  const bool lists_answers = output.starts_with('[');
  for (Node& node : trace.nodes) {
    const std::string_view result = value_text(trace, node.result);
    const bool matches = lists_answers
                             ? result.starts_with('[') &&
                                   kit::list_items(result).size() == kit::list_items(output).size()
                             : result == output;
    if (node.parent != none || !matches) continue;
    mark_answer(trace, node, "");
    if (lists_answers) trace.answers = kit::list_items(output).size();
    return;
  }
  const auto last =
      std::find_if(trace.events.rbegin(), trace.events.rend(),
                   [](const Event& event) { return event.kind == Event::Kind::change; });
  if (last == trace.events.rend() || trace.nodes[last->node].result != none) return;
  const bool is_undo = last->value == value_at(trace, trace.nodes.front(), last->variable);
  if (!is_undo) mark_answer(trace, trace.nodes[last->node], "");
}

/// Calls that had nothing left to find: the caller had just recorded the answer that they stand
/// for, a flag already said that the search had succeeded, or they recorded into a copy.
std::set<int> calls_without_a_search(const Trace& trace) {
  std::set<int> calls;
  int recorder = none;
  int chooser = none;
  bool has_succeeded = false;
  for (const Event& event : trace.events) {
    if (event.kind == Event::Kind::call) {
      if (has_succeeded || (recorder != none && recorder == trace.nodes[event.node].parent))
        calls.insert(event.node);
      recorder = chooser = none;
    } else if (event.kind == Event::Kind::append) {
      if (chooser == event.node) recorder = event.node;
    } else if (event.kind == Event::Kind::change) {
      chooser = event.node;
      const Variable& variable = trace.program.variables[event.variable];
      const std::string_view text = value_text(trace, event.value);
      if (trace.roles[event.variable] == Role::tally && text == "true") has_succeeded = true;
      if (variable.is_copied && text.starts_with("[[") && value_text(trace, event.previous) == "[]")
        calls.insert(event.node);
    }
  }
  return calls;
}

}  // namespace

bool extends_result(const Trace& trace, const Event& event) {
  if (event.kind != Event::Kind::change) return false;
  const Variable& variable = trace.program.variables[event.variable];
  const std::string_view text = value_text(trace, event.value);
  const std::string_view before = value_text(trace, event.previous);
  return !variable.is_read && !variable.is_copied &&
         (text.starts_with('[') || text.starts_with('"')) && text.size() > before.size() &&
         text.starts_with(before.substr(0, before.size() - 1));
}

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
  const bool found_nothing =
      !trace.output || trace.output == "0" || trace.output == "false" || trace.output == "[]";
  const bool is_searching = collects || trace.answers > 0 || found_nothing;
  if (!is_searching && !trace.truncated && trace.verdict == execution::Verdict::accepted)
    mark_completion(trace);
  const std::set<int> excused = calls_without_a_search(trace);
  for (int index = 0; index < std::ssize(trace.nodes); ++index) {
    Node& node = trace.nodes[index];
    // A search that fills its argument has failed wherever it stops short.
    const bool stops_short =
        !trace.problem.signature.result && std::cmp_less(node.depth, trace.max_depth);
    if ((is_searching || stops_short) && is_leaf(node) && node.fate == Fate::plain &&
        (collects || node.result == none) && !excused.contains(index))
      node.fate = Fate::dead_end;
  }
  for (const Event& event : trace.events) {
    Node& node = trace.nodes[event.node];
    if (node.answer.empty() && extends_result(trace, event))
      node.addition = change_text(trace, event);
  }
  trace.dead_ends = std::ranges::count(trace.nodes, Fate::dead_end, &Node::fate);
}

}  // namespace judge::trace

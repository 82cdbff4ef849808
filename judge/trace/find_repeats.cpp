#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "base/text.hpp"
#include "kit/list_text.hpp"
#include "trace/analysis.hpp"
#include "trace/labels.hpp"
#include "trace/values.hpp"

namespace judge::trace {
namespace {

/// All that a call's work can depend on, and what came of it. Empty if some of that is unknown.
std::vector<int> signature_of(const Trace& trace, const Node& node) {
  const auto identity = [&](int value) {
    return value == none ? none : trace.values[value].identity;
  };
  std::vector<int> signature{node.function, node.size, identity(node.result)};
  const std::vector<int>& variables = trace.program.functions[node.function].variables;
  for (std::size_t index = 0; index < variables.size(); ++index) {
    const Variable& variable = trace.program.variables[variables[index]];
    if (!variable.is_read && !variable.is_copied) continue;
    const std::string_view text = value_text(trace, node.state[index]);
    const bool is_opaque = text == too_large_text || text == "?" || text.starts_with('#');
    if (is_opaque && variable.is_written) return {};
    signature.push_back(identity(node.state[index]));
  }
  return signature;
}

/// Equal for two items that the problem counts as the same answer.
std::string answer_key(const Trace& trace, std::string_view item) {
  return trace.problem.comparison == kit::Comparison::outer_and_inner_order_free
             ? kit::digest_of(fmt::format("[{}]", item), trace.problem.comparison)
             : std::string(item);
}

}  // namespace

std::optional<Finding> find_repeated_call(const Trace& trace) {
  constexpr std::size_t many = 3;
  // Each call that lists an answer has work of its own to do.
  if (std::ranges::any_of(trace.program.variables, &Variable::collects_answers))
    return std::nullopt;
  std::map<std::vector<int>, std::size_t> times;
  std::size_t most_times = 0;
  int example = none;
  std::size_t wasted = 0;
  int wasted_until = 0;
  for (int index = 0; index < std::ssize(trace.nodes); ++index) {
    const Node& node = trace.nodes[index];
    if (node.size == 1 || node.fate == Fate::unfinished) continue;  // A memo's hits are leaves.
    std::vector<int> signature = signature_of(trace, node);
    if (signature.empty()) continue;
    const std::size_t count = ++times[std::move(signature)];
    if (count > 1 && index >= wasted_until) {
      wasted += node.size - 1;
      wasted_until = index + node.size;
    }
    if (count > most_times) {
      most_times = count;
      example = index;
    }
  }
  if (most_times < many || wasted * 5 < trace.nodes.size()) return std::nullopt;
  const Node& node = trace.nodes[example];
  const Function& function = trace.program.functions[node.function];
  return Finding{
      Finding::Kind::repeated_call, function.name, function.line, example,
      fmt::format("Repeated call: {} runs {} with the same arguments and state. Memoise `{}` (line "
                  "{}): remembering its results would save {} of these {}.",
                  call_text(trace, node), count_of(most_times, "time"), function.name,
                  function.line, with_commas(static_cast<long long>(wasted)),
                  count_of(trace.nodes.size(), "call"))};
}

std::optional<Finding> find_repeated_answer(const Trace& trace) {
  // Some problems want an answer as often as there are ways to reach it.
  std::unordered_map<std::string, std::size_t> wanted;
  if (trace.problem.signature.answer_type().depth > 0)
    kit::for_each_item(trace.expected, [&](auto item) { ++wanted[answer_key(trace, item)]; });
  std::unordered_map<std::string, std::size_t> reached;
  const Event* example = nullptr;
  std::size_t repeats = 0;
  for (const Event& event : trace.events) {
    if (event.kind != Event::Kind::append || value_text(trace, event.value) == too_large_text)
      continue;
    const std::string key = answer_key(trace, value_text(trace, event.value));
    const auto found = wanted.find(key);
    if (found == wanted.end() && !trace.program.variables[event.variable].is_set) continue;
    if (++reached[key] <= (found == wanted.end() ? 1 : found->second)) continue;
    if (++repeats == 1) example = &event;
  }
  if (example == nullptr) return std::nullopt;
  const std::string& name = trace.program.variables[example->variable].name;
  const int line =
      example->statement == none ? 0 : trace.program.statements[example->statement].line;
  return Finding{
      Finding::Kind::repeated_answer, name, line, example->node,
      fmt::format("Same answer twice: line {} adds {} to `{}` again ({} in all). Two branches of "
                  "the search lead to it.",
                  line, shorten(value_text(trace, example->value), 60), name,
                  count_of(repeats, "repeat"))};
}

}  // namespace judge::trace

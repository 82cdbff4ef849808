#include "trace/labels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace judge::trace {
namespace {

constexpr std::size_t brief_value = 36;
constexpr std::size_t most_cells = 3;

std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    } else if (letter == '[' || letter == '(' || letter == '{') {
      ++depth;
    } else if (letter == ']' || letter == ')' || letter == '}') {
      --depth;
    } else if (letter == separator && depth == 0) {
      parts.push_back(text.substr(start, at - start));
      start = at + 1;
    }
  }
  parts.push_back(text.substr(start));
  return parts;
}

/// The items of a list, a set or a map.
std::vector<std::string_view> parts_of(std::string_view text) {
  if (text.size() <= 2) return {};
  return split_outside_brackets(text.substr(1, text.size() - 2), ',');
}

/// The end of a path is the part that is new.
std::string tail_of(std::string_view text) {
  if (text.size() <= brief_value) return std::string(text);
  std::string_view tail = text.substr(text.size() - brief_value + 4);
  if (const std::size_t comma = tail.find(','); comma < tail.size() / 2) tail.remove_prefix(comma);
  return fmt::format("{}...{}", text.front(), tail);
}

/// The items of a set, each with an empty value, or the keys and values of a map.
std::multimap<std::string_view, std::string_view> entries_of(std::string_view text) {
  std::multimap<std::string_view, std::string_view> entries;
  for (const std::string_view item : parts_of(text)) {
    const std::string_view key = split_outside_brackets(item, ':').front();
    entries.emplace(key, item.substr(std::min(key.size() + 1, item.size())));
  }
  return entries;
}

void add_changes(const std::string& name, std::string_view before, std::string_view after,
                 std::vector<std::string>& changes);

void add_members(const std::string& name, std::string_view before, std::string_view after,
                 std::vector<std::string>& changes) {
  auto unmatched = entries_of(before);
  for (const auto& [key, mapped] : entries_of(after)) {
    const auto old = unmatched.find(key);
    const bool is_new = old == unmatched.end();
    if (is_new && (mapped == "{}" || mapped == "[]")) continue;  // It was only looked up.
    if (!mapped.empty() && (is_new || old->second != mapped)) {
      add_changes(fmt::format("{}[{}]", name, key), is_new ? "" : old->second, mapped, changes);
    } else if (is_new) {
      changes.push_back(name + " gained " + tail_of(key));
    }
    if (!is_new) unmatched.erase(old);
  }
  for (const auto& [key, mapped] : unmatched) changes.push_back(name + " lost " + tail_of(key));
}

void add_changes(const std::string& name, std::string_view before, std::string_view after,
                 std::vector<std::string>& changes) {
  if (before == after) return;
  const auto both_start_with = [&](char opener) {
    return before.starts_with(opener) && after.starts_with(opener);
  };
  if (both_start_with('[')) {
    const std::vector<std::string_view> old_items = parts_of(before);
    const std::vector<std::string_view> new_items = parts_of(after);
    if (old_items.size() == new_items.size()) {
      for (std::size_t index = 0; index < new_items.size(); ++index) {
        if (old_items[index] == new_items[index]) continue;
        add_changes(fmt::format("{}[{}]", name, index), old_items[index], new_items[index],
                    changes);
      }
      return;
    }
  } else if (both_start_with('"') && name.ends_with(']') && before.size() == after.size() &&
             after.size() > 3 && !contains(before, "\\") && !contains(after, "\\")) {
    for (std::size_t at = 1; at < after.size(); ++at) {
      if (before[at] != after[at])
        changes.push_back(fmt::format("{}[{}]=\"{}\"", name, at - 1, after[at]));
    }
    return;
  } else if (both_start_with('{') && (after.size() > brief_value || contains(after, ":"))) {
    add_members(name, before, after, changes);
    return;
  }
  changes.push_back(name + "=" + tail_of(after));
}

}  // namespace

std::vector<std::string> describe_change(const std::string& name, std::string_view before,
                                         std::string_view after) {
  std::vector<std::string> changes;
  add_changes(name, before, after, changes);
  if (changes.size() > 1 && after.size() <= brief_value / 2) return {name + "=" + tail_of(after)};
  if (changes.size() > most_cells) {
    changes = {changes.front(), fmt::format("and {} more in {}", changes.size() - 1, name)};
  }
  return changes;
}

std::string_view value_text(const Trace& trace, int value) {
  return value == none ? std::string_view("?") : trace.values[value].text;
}

int value_at(const Trace& trace, const Node& node, int variable) {
  const std::vector<int>& variables = trace.program.functions[node.function].variables;
  const auto found = std::ranges::find(variables, variable);
  return found == variables.end() ? none : node.state[found - variables.begin()];
}

std::string arguments_text(const Trace& trace, const Node& node) {
  const Function& function = trace.program.functions[node.function];
  std::vector<std::string> arguments;
  for (std::size_t index = 0; index < function.parameter_count; ++index) {
    const int variable = function.variables[index];
    if (trace.roles[variable] != Role::argument) continue;
    arguments.push_back(trace.program.variables[variable].name + "=" +
                        tail_of(value_text(trace, node.state[index])));
  }
  return join(arguments, ", ");
}

std::string call_text(const Trace& trace, const Node& node) {
  return trace.program.functions[node.function].name + "(" + arguments_text(trace, node) + ")";
}

std::vector<std::string> state_changes(const Trace& trace, const Node& node) {
  std::vector<std::string> changes;
  if (node.parent == none) return changes;
  const std::vector<int>& variables = trace.program.functions[node.function].variables;
  for (std::size_t index = 0; index < variables.size(); ++index) {
    const int before = value_at(trace, trace.nodes[node.parent], variables[index]);
    const int after = node.state[index];
    if (trace.roles[variables[index]] != Role::state || before == none || before == after) continue;
    for (std::string& change : describe_change(trace.program.variables[variables[index]].name,
                                               value_text(trace, before), value_text(trace, after)))
      changes.push_back(std::move(change));
  }
  return changes;
}

std::string totals_text(const Trace& trace) {
  const std::string outcomes =
      count_of(trace.answers, "answer") + ", " + count_of(trace.dead_ends, "dead end");
  const std::string totals = fmt::format("{}{}, depth {}", count_of(trace.calls, "call"),
                                         trace.finished() ? "" : " before it stopped",
                                         with_commas(static_cast<long long>(trace.max_depth)));
  if (!trace.truncated) return totals + ", " + outcomes;
  return fmt::format("{}. The tree is cut after the first {}, with {}", totals,
                     count_of(trace.nodes.size(), "call"), outcomes);
}

std::string verdict_text(const Trace& trace) {
  constexpr std::size_t width = 76;
  if (!trace.output) return "";
  if (trace.verdict == execution::Verdict::accepted)
    return "Right answer: " + shorten(*trace.output, width);
  return fmt::format("Wrong answer: {}\n    expected: {}", shorten(*trace.output, width),
                     shorten(trace.expected, width));
}

std::string_view name_of(Fate fate) {
  constexpr std::string_view names[] = {"plain", "answer", "dead end", "unfinished"};
  return names[static_cast<int>(fate)];
}

}  // namespace judge::trace

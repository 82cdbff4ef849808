#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "explain/text_view.hpp"
#include "explain/wrapping.hpp"
#include "kit/notation.hpp"
#include "trace/labels.hpp"

namespace judge::trace {
namespace {

using explain::screen_columns;
using explain::wrapped;

constexpr std::size_t deepest_indent = 20;

std::string ending_text(const Trace& trace, const Node& node) {
  std::string text;
  if (node.result != none) text += "  → " + shorten(value_text(trace, node.result), 30);
  if (!node.addition.empty()) text += "  then " + node.addition;
  if (node.fate == Fate::answer || !node.answer.empty())
    text += "  ✓ " + (node.answer.empty() ? "answer" : shorten(node.answer, 40));
  if (node.fate == Fate::dead_end) text += "  ✗ dead end";
  if (node.fate == Fate::unfinished && !trace.truncated) text += "  (never returned)";
  return text;
}

/// Whole changes for as long as there is room, and always the first.
std::string node_text(const Trace& trace, const Node& node, std::size_t room) {
  std::string text = call_text(trace, node);
  const std::string ending = ending_text(trace, node);
  const std::vector<std::string> changes = state_changes(trace, node);
  for (const std::string& change : changes) {
    const bool is_first = &change == changes.data();
    if (!is_first && text.size() + change.size() + ending.size() + 4 > room) {
      text += " ...";
      break;
    }
    text += (is_first ? "  " : " ") + change;
  }
  return text + ending;
}

std::string tree_text(const Trace& trace, std::size_t max_lines) {
  std::string text;
  std::vector<bool> continues;  // By depth: whether a later sibling is still to come.
  const std::size_t shown = std::min(max_lines, trace.nodes.size());
  for (std::size_t index = 0; index < shown; ++index) {
    const Node& node = trace.nodes[index];
    const std::size_t next = index + node.size;
    const auto depth = static_cast<std::size_t>(node.depth);
    continues.resize(depth + 1);
    continues[depth] = next < trace.nodes.size() && trace.nodes[next].parent == node.parent;
    for (std::size_t level = 2; level < std::min(depth, deepest_indent); ++level)
      text += continues[level] ? "│ " : "  ";
    if (depth > 1) text += continues[depth] ? "├ " : "└ ";
    if (depth > deepest_indent) text += fmt::format("[depth {}] ", depth);
    text += node_text(trace, node, screen_columns - (2 * std::min(depth, deepest_indent))) + "\n";
  }
  if (shown < trace.nodes.size()) {
    text += fmt::format("... and {}. --lines shows more, and --html shows all.\n",
                        count_of(trace.nodes.size() - shown, "more call"));
  }
  return text;
}

}  // namespace

std::string trace_text(const Trace& trace, std::size_t max_lines) {
  std::vector<std::string> blocks;
  if (trace.calls > 0) {
    blocks.push_back(
        "Input: " + shorten(kit::describe_input(trace.input, trace.problem.signature), 200) + "\n");
    blocks.push_back(tree_text(trace, max_lines));
    blocks.push_back(wrapped(totals_text(trace) + "."));
    if (trace.finished()) blocks.back() += verdict_text(trace) + "\n";
  }
  if (!trace.message.empty()) blocks.push_back(trace.message);
  for (const Finding& finding : trace.findings)
    blocks.push_back(text_of(
        explain::Explanation().say(finding.text).quote(trace.source, finding.line), trace.problem));
  return printable(join(blocks, "\n"));
}

}  // namespace judge::trace

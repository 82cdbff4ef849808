#include <algorithm>
#include <unordered_map>

#include "base/json.hpp"
#include "base/text.hpp"
#include "kit/notation.hpp"
#include "trace/html.hpp"
#include "trace/labels.hpp"

// The page's data is flat lists of numbers, which keeps a large tree small; page/model.js reads it.
namespace judge::trace {
namespace {

/// Each value as [base, kept at the start, kept at the end, middle], where the base is an earlier
/// value that it replaced: most differ from that by one cell.
Json spliced_values(const Trace& trace) {
  std::vector<int> bases(trace.values.size(), none);
  for (const Event& event : trace.events) {
    if (event.previous < event.value && bases[event.value] == none)
      bases[event.value] = event.previous;
  }
  Json values = Json::array();
  for (std::size_t index = 0; index < bases.size(); ++index) {
    const std::string_view base = bases[index] == none ? "" : value_text(trace, bases[index]);
    const std::string_view text = trace.values[index].text;
    const std::size_t most = std::min(base.size(), text.size());
    std::size_t start = 0;
    std::size_t end = 0;
    while (start < most && base[start] == text[start]) ++start;
    while (start + end < most && base.rbegin()[end] == text.rbegin()[end]) ++end;
    values.push_back({bases[index], start, end, text.substr(start, text.size() - start - end)});
  }
  return values;
}

int line_of(const Trace& trace, const Event& event) {
  const Function& function = trace.program.functions[trace.nodes[event.node].function];
  if (event.kind == Event::Kind::call) return function.line;
  const Statement* statement =
      event.statement == none ? nullptr : &trace.program.statements[event.statement];
  if (event.kind == Event::Kind::exit && (statement == nullptr || !statement->returns))
    return function.last_line;
  return statement == nullptr ? function.line : statement->line;
}

class Phrases {
 public:
  int add(std::string text) {
    const auto [known, is_new] = indices_.try_emplace(text, static_cast<int>(texts.size()));
    if (is_new) texts.push_back(std::move(text));
    return known->second;
  }

  std::vector<std::string> texts;

 private:
  std::unordered_map<std::string, int> indices_;
};

}  // namespace

std::string trace_page(const Trace& trace) {
  Phrases phrases;
  std::vector<int> nodes;
  for (const Node& node : trace.nodes) {
    nodes.insert(nodes.end(), {node.parent, node.function, node.line, static_cast<int>(node.fate),
                               node.result, phrases.add(arguments_text(trace, node)),
                               phrases.add(join(state_changes(trace, node), "\n")),
                               phrases.add(node.answer), phrases.add(node.addition)});
  }
  std::vector<int> events;
  for (const Event& event : trace.events) {
    events.insert(events.end(), {static_cast<int>(event.kind), line_of(trace, event),
                                 event.variable, event.value});
  }
  Json functions = Json::array();
  for (const Function& function : trace.program.functions)
    functions.push_back({{"name", function.name}, {"variables", function.variables}});
  Json variables = Json::array();
  for (const Variable& variable : trace.program.variables)
    variables.push_back({{"name", variable.name}});
  Json findings = Json::array();
  for (const Finding& finding : trace.findings)
    findings.push_back({{"text", finding.text}, {"line", finding.line}, {"node", finding.node}});
  const std::string& family = trace.problem.family;
  return html_page(
      "trace", {"model.js", "boards.js", "layout.js", "tree.js", "panel.js", "player.js"},
      dump({{"title", trace.problem.title},
            {"input", shorten(kit::describe_input(trace.input, trace.problem.signature), 2000)},
            {"hasBoards", family == "board" || family == "path"},
            {"hasBoardsOfStrings", family == "board"},
            {"totals", totals_text(trace)},
            {"verdict", verdict_text(trace)},
            {"isRight", trace.verdict == execution::Verdict::accepted},
            {"message", trace.message},
            {"findings", findings},
            {"source", trace.source.text},
            {"functions", functions},
            {"variables", variables},
            {"values", spliced_values(trace)},
            {"phrases", phrases.texts},
            {"nodes", nodes},
            {"events", events}}));
}

}  // namespace judge::trace

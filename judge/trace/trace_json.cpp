#include "base/json.hpp"
#include "trace/labels.hpp"

namespace judge::trace {
namespace {

Json node_json(const Trace& trace, const Node& node) {
  const Function& function = trace.program.functions[node.function];
  Json arguments = Json::object();
  for (std::size_t index = 0; index < function.parameter_count; ++index) {
    const int variable = function.variables[index];
    if (trace.roles[variable] == Role::argument)
      arguments[trace.program.variables[variable].name] = value_text(trace, node.state[index]);
  }
  return {{"parent", node.parent == none ? Json() : Json(node.parent)},
          {"depth", node.depth},
          {"function", function.name},
          {"line", node.line == 0 ? Json() : Json(node.line)},
          {"arguments", std::move(arguments)},
          {"changes", state_changes(trace, node)},
          {"returned", node.result == none ? Json() : Json(value_text(trace, node.result))},
          {"addition", node.addition.empty() ? Json() : Json(node.addition)},
          {"fate", name_of(node.fate)},
          {"answer", node.answer.empty() ? Json() : Json(node.answer)}};
}

}  // namespace

std::string trace_json(const Trace& trace) {
  constexpr const char* kinds[] = {"missing-undo", "repeated-call", "repeated-answer"};
  Json texts = Json::array();
  Json details = Json::array();
  for (const Finding& finding : trace.findings) {
    texts.push_back(finding.text);
    details.push_back({{"kind", kinds[static_cast<int>(finding.kind)]},
                       {"variable", finding.variable},
                       {"line", finding.line},
                       {"node", finding.node}});
  }
  std::string text = dump({{"problem", trace.problem.slug},
                           {"input", Json::parse(trace.input)},
                           {"verdict", code_of(trace.verdict)},
                           {"message", trace.message},
                           {"calls", trace.calls},
                           {"max_depth", trace.max_depth},
                           {"answers", trace.answers},
                           {"dead_ends", trace.dead_ends},
                           {"truncated", trace.truncated},
                           {"findings", texts},
                           {"finding_details", details}});
  // Node by node: as one value, a large tree would take ten times the memory.
  text.back() = ',';
  text += "\"tree\":[";
  for (const Node& node : trace.nodes) {
    if (&node != trace.nodes.data()) text += ',';
    text += dump(node_json(trace, node));
  }
  return text + "]}";
}

}  // namespace judge::trace

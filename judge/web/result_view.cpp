#include "web/result_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "explain/json_view.hpp"
#include "kit/list_text.hpp"
#include "kit/notation.hpp"

namespace judge::web {
namespace {

constexpr std::size_t value_bytes_shown = 4000;

Json answer_view(const std::string& answer, const kit::Problem& problem) {
  const kit::Type type = problem.signature.answer_type();
  Json view = explain::value_json(answer, type, problem);
  if (view.size() > 1 || type.depth == 0 || answer.size() > value_bytes_shown) return view;
  Json rows = rows_json(explain::Rows::of("", kit::list_items(answer)), problem);
  if (!rows["shown"].empty() && rows["shown"].front().size() > 1) view["rows"] = std::move(rows);
  return view;
}

Json call_view(const std::string& input, const std::string& expected,
               const std::optional<std::string>& output, const std::string& prints,
               const kit::Problem& problem) {
  Json arguments = Json::array();
  for (const std::string_view argument : kit::list_items(input)) {
    const kit::Parameter& parameter = problem.signature.parameters.at(arguments.size());
    arguments.emplace_back(explain::value_json(argument, parameter.type, problem))["name"] =
        parameter.name;
  }
  return {{"input", kit::describe_input(input, problem.signature)},
          {"arguments", arguments},
          {"expected", answer_view(expected, problem)},
          {"output", output ? answer_view(*output, problem) : Json()},
          {"printed", trim(prints).empty() ? "" : printable(shorten(prints, value_bytes_shown))}};
}

Json failure_view(const explain::FailedCase& failure, const kit::Problem& problem) {
  Json view = call_view(failure.input, failure.expected, failure.output, failure.prints, problem);
  view.update({{"name", failure.name},
               {"group", name_of(failure.group)},
               {"shrunk", failure.shrunk},
               {"passes_alone", failure.passes_alone},

               {"sanitizer_report", printable(shorten(failure.sanitizer_report, 1 << 15))}});
  return view;
}

}  // namespace

Json case_view(const judging::CaseResult& result) {
  return {{"name", result.name},
          {"group", name_of(result.group)},
          {"verdict", code_of(result.verdict)},
          {"time_ms", result.time_ms}};
}

Json verdict_view(const judging::Report& report) {
  return {{"verdict", code_of(report.verdict)},
          {"title", title_of(report.verdict)},
          {"passed", report.passed},
          {"total", report.total},
          {"time_ms", report.time_ms},
          {"reference_ms", report.reference_ms},
          {"memory_kb", report.memory_kb},
          {"upper_bounds", report.upper_bounds}};
}

Json result_view(const practice::Result& result, const kit::Problem& problem) {
  const judging::Report& report = result.report;
  Json cases = Json::array();
  for (const judging::CaseResult& entry : report.cases) {
    if (entry.expected.empty()) continue;  // Only a run keeps the answers.
    cases.emplace_back(case_view(entry))
        .update(call_view(entry.input, entry.expected, entry.output, entry.prints, problem));
  }
  const explain::Account& account = result.account;
  const int line = account.explanation.line();
  Json view = verdict_view(report);
  view.update({{"message", result.message()},
               {"solved", result.solved},
               {"advice", result.advice},
               {"line", line == 0 ? Json() : Json(line)},
               {"explanation", explanation_json(account.explanation, problem)},
               {"caveats", caveats_json(account)},
               {"cause", cause_json(account, problem)},
               {"remarks", remarks_json(account)},
               {"cases", cases},
               {"failure", account.failure ? failure_view(*account.failure, problem) : Json()},
               {"history_error", result.history_error ? Json(*result.history_error) : Json()}});
  return view;
}

}  // namespace judge::web

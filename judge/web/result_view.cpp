#include "web/result_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "judging/drawing.hpp"
#include "judging/explain.hpp"
#include "kit/list_text.hpp"
#include "kit/notation.hpp"

namespace judge::web {
namespace {

constexpr std::size_t value_bytes_shown = 4000;
constexpr std::size_t pictures_shown = 6;
constexpr std::size_t texts_shown = 24;

Json value_view(std::string_view value, kit::Type type, const kit::Problem& problem) {
  Json view{{"text", printable(shorten(value, value_bytes_shown))}};
  if (const judging::Picture picture = judging::draw(value, type, problem); !picture.empty()) {
    view[type.scalar == kit::Scalar::tree ? "tree" : "board"] = picture;
  }
  return view;
}

/// The first few of the rows of an answer, and how many there are.
Json rows_view(const std::vector<std::string_view>& rows, const kit::Problem& problem) {
  Json shown = Json::array();
  for (const std::string_view row : rows) {
    shown.push_back(value_view(row, problem.signature.answer_type().item(), problem));
    const bool drawn = shown.front().size() > 1;
    if (shown.size() == (drawn ? pictures_shown : texts_shown)) break;
  }
  return {{"count", rows.size()}, {"shown", shown}};
}

Json answer_view(const std::string& answer, const kit::Problem& problem) {
  const kit::Type type = problem.signature.answer_type();
  Json view = value_view(answer, type, problem);
  if (view.size() > 1 || type.depth == 0 || answer.size() > value_bytes_shown) return view;
  Json rows = rows_view(kit::list_items(answer), problem);
  if (!rows["shown"].empty() && rows["shown"].front().size() > 1) view["rows"] = std::move(rows);
  return view;
}

Json call_view(const std::string& input, const std::string& expected,
               const std::optional<std::string>& output, const std::string& prints,
               const kit::Problem& problem) {
  Json arguments = Json::array();
  for (const std::string_view argument : kit::list_items(input)) {
    const kit::Parameter& parameter = problem.signature.parameters.at(arguments.size());
    arguments.emplace_back(value_view(argument, parameter.type, problem))["name"] = parameter.name;
  }
  return {{"input", kit::describe_input(input, problem.signature)},
          {"arguments", arguments},
          {"expected", answer_view(expected, problem)},
          {"output", output ? answer_view(*output, problem) : Json()},
          {"printed", trim(prints).empty() ? "" : printable(shorten(prints, value_bytes_shown))}};
}

bool differs_by_rows(const judging::Report& report, const kit::Problem& problem) {
  return report.verdict == execution::Verdict::wrong_answer && report.failure->output &&
         problem.comparison != kit::Comparison::exact &&
         problem.comparison != kit::Comparison::checker;
}

Json failure_view(const judging::Report& report, const kit::Problem& problem) {
  const judging::Failure& failure = *report.failure;
  Json view = call_view(failure.input, failure.expected, failure.output, failure.prints, problem);
  std::string explanation = failure.diagnosis.text;
  if (differs_by_rows(report, problem)) {
    const judging::RowDifference difference =
        judging::compare_rows(failure.expected, *failure.output, problem.comparison);
    view["difference"] = {{"missing", rows_view(difference.missing, problem)},
                          {"extra", rows_view(difference.extra, problem)},
                          {"duplicated", rows_view(difference.duplicated, problem)}};
    // The page draws the rows, so their rendering as text is taken out.
    if (const std::string rows = judging::list_difference(difference, problem); !rows.empty()) {
      explanation = replace_all(explanation, rows, "");
    }
  }
  view.update({{"name", failure.case_name},
               {"group", name_of(failure.group)},
               {"shrunk", failure.shrunk},
               {"passes_alone", failure.passes_alone},
               {"explanation", printable(explanation)},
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
  const int line = report.failure ? report.failure->diagnosis.line : report.compile_error.line;
  Json view = verdict_view(report);
  view.update({{"message", result.message()},
               {"solved", result.solved},
               {"line", line == 0 ? Json() : Json(line)},
               {"compile_error", printable(report.compile_error.text)},
               {"cases", cases},
               {"failure", report.failure ? failure_view(report, problem) : Json()},
               {"history_error", result.history_error ? Json(*result.history_error) : Json()}});
  return view;
}

}  // namespace judge::web

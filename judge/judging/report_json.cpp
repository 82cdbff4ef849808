#include "judging/report_json.hpp"

#include <cmath>

#include "base/json.hpp"
#include "base/text.hpp"

namespace judge::judging {
namespace {

double rounded(double milliseconds) {
  return std::round(milliseconds * 1000) / 1000;
}

/// Inputs and answers are JSON text already, and a tree of a large one would take 20 times the
/// memory, so they are added to a finished object as they are.
void add_text(std::string& object, std::string_view key, std::string_view json_text) {
  object.back() = ',';
  object.append("\"").append(key).append("\":").append(json_text) += '}';
}

void add_values(std::string& object, const std::string& input, const std::string& expected,
                const std::optional<std::string>& output) {
  add_text(object, "input", input);
  add_text(object, "expected", expected);
  add_text(object, "output", output ? std::string_view(*output) : "null");
}

std::string failure_json(const Failure& failure) {
  std::string object = dump({{"case", failure.case_name},
                             {"group", name_of(failure.group)},
                             {"kind", failure.kind},
                             {"shrunk", failure.shrunk},
                             {"passes_alone", failure.passes_alone},
                             {"printed", shorten(failure.prints, 4096)}});
  add_values(object, failure.input, failure.expected, failure.output);
  return object;
}

}  // namespace

std::string case_json(const CaseResult& result) {
  std::string object = dump({{"name", result.name},
                             {"group", name_of(result.group)},
                             {"verdict", code_of(result.verdict)},
                             {"time_ms", rounded(result.time_ms)}});
  if (result.expected.empty()) return object;
  add_text(object, "printed", dump(result.prints));
  add_values(object, result.input, result.expected, result.output);
  return object;
}

std::string report_json(const Report& report, const kit::Problem& problem,
                        const std::string& message) {
  const int line = report.failure ? report.failure->diagnosis.line : report.compile_error.line;
  const Phases& phases = report.phases;
  std::string object = dump({{"problem", problem.slug},
                             {"verdict", code_of(report.verdict)},
                             {"message", message},
                             {"line", line == 0 ? Json() : Json(line)},
                             {"passed", report.passed},
                             {"total", report.total},
                             {"time_ms", rounded(report.time_ms)},
                             {"reference_ms", rounded(report.reference_ms)},
                             {"memory_kb", report.memory_kb},
                             {"upper_bounds", report.upper_bounds},
                             {"compile_ms", rounded(report.compile_ms())},
                             {"phases_ms",
                              {{"checked_compile", rounded(phases.checked_compile)},
                               {"optimised_compile", rounded(phases.optimised_compile)},
                               {"link", rounded(phases.link)},
                               {"checked_run", rounded(phases.checked_run)},
                               {"optimised_run", rounded(phases.optimised_run)},
                               {"thorough", rounded(phases.thorough)}}}});
  std::vector<std::string> cases;
  cases.reserve(report.cases.size());
  for (const CaseResult& result : report.cases) cases.push_back(case_json(result));
  add_text(object, "cases", "[" + join(cases, ",") + "]");
  add_text(object, "failure", report.failure ? failure_json(*report.failure) : "null");
  return object;
}

}  // namespace judge::judging

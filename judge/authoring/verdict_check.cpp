#include "authoring/verdict_check.hpp"

#include "base/stopwatch.hpp"

namespace judge::authoring {
namespace {

/// The verdict of the checked build alone. Nothing if it comes near a limit, which only the
/// optimised build can decide.
std::optional<execution::Verdict> checked_verdict(judging::Submission& submission,
                                                  const std::vector<kit::Case>& cases) {
  using execution::Verdict;
  const kit::Problem& problem = submission.examiner().problem();
  const auto module = submission.build(toolchain::Flavour::checked).module;
  if (!module) return Verdict::compile_error;
  execution::Solver solver(submission.examiner().toolchain(), problem, module);
  std::chrono::nanoseconds budget = problem.time_limit / 2;
  for (const kit::Case& entry : cases) {
    const judging::Trial trial = submission.attempt(solver, entry, budget);
    if (trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::runtime_error) {
      return trial.verdict;
    }
    if (trial.verdict != Verdict::accepted || trial.outcome.memory_kb > problem.memory_limit_mb
                                                                            << 10) {
      return std::nullopt;
    }
    budget -= trial.outcome.cpu_spent;
  }
  return Verdict::accepted;
}

}  // namespace

std::optional<judging::Report> report_unless(judging::Submission& submission,
                                             const std::vector<kit::Case>& cases,
                                             std::string_view verdict) {
  // The optimised build is most of the cost of judging, and adds only time and memory.
  if (verdict == "AC" || verdict == "WA" || verdict == "RE") {
    const auto checked = checked_verdict(submission, cases);
    if (checked && code_of(*checked) == verdict) return std::nullopt;
  }
  judging::Report report = submission.judge(cases);
  if (code_of(report.verdict) == verdict) return std::nullopt;
  return report;
}

bool has_margin(double reference_ms, const kit::Problem& problem) {
  return reference_ms * 10 <= milliseconds_of(problem.time_limit);
}

}  // namespace judge::authoring

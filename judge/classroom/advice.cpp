#include "classroom/advice.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "grading/message.hpp"

namespace judge::classroom {
namespace {

std::string tally_of(const grading::Report& report) {
  std::map<kit::Group, std::map<grading::Verdict, std::size_t>> counts;
  for (const grading::CaseResult& result : report.cases) ++counts[result.group][result.verdict];
  std::string text;
  for (const auto& [group, verdicts] : counts) {
    std::vector<std::string> parts;
    for (const auto& [verdict, count] : verdicts) {
      parts.push_back(fmt::format("{} {}", count, code_of(verdict)));
    }
    text += fmt::format("  {:<10} {}\n", name_of(group), join(parts, ", "));
  }
  if (report.cases.size() < report.total) {
    text += fmt::format("  {:<10} {}, since {} had passed the time or output limit\n", "not run",
                        report.total - report.cases.size(), time_outs_allowed);
  }
  return text;
}

/// Samples run first, so nothing hidden had reached the solution when it failed.
std::string explain_sample(const grading::Report& report, const kit::Problem& problem) {
  grading::Report shown{.verdict = report.verdict, .failure = report.failure};
  // The usual words for a time-out quote the cases that passed, hidden ones among them.
  if (report.verdict == grading::Verdict::time_limit) {
    shown.failure.value().diagnosis.text =
        "It ran out of time. Look for a loop that never ends, or a search that never moves on.\n";
  }
  return explanation(shown, problem);
}

}  // namespace

std::string advice_on(const grading::Report& report, const kit::Problem& problem) {
  if (report.verdict == grading::Verdict::compile_error) {
    return "It does not compile.\n" + explanation(report, problem);
  }
  if (!report.failure) return "Every case passed.\n";
  const grading::Failure& failure = *report.failure;
  const std::string tally = "Cases:\n" + tally_of(report);
  if (failure.group == kit::Group::sample) return tally + explain_sample(report, problem);
  return fmt::format(
      "{}\nThe first failure is on a {} case: {}.\n{}"
      "Its input, its answer and what your code printed are not shown.\n"
      "`judge stress {}` looks for a small input on which your file fails.\n",
      tally, name_of(failure.group), failure.kind,
      failure.passes_alone ? "That case passes alone: a global or static variable kept its value "
                             "from earlier ones.\n"
                           : "",
      problem.slug);
}

}  // namespace judge::classroom

#include "classroom/advice.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "classroom/names.hpp"
#include "judging/message.hpp"

namespace judge::classroom {
namespace {

std::string tally_of(const judging::Report& report) {
  std::map<kit::Group, std::map<execution::Verdict, std::size_t>> counts;
  for (const judging::CaseResult& result : report.cases) ++counts[result.group][result.verdict];
  std::string text;
  for (const auto& [group, verdicts] : counts) {
    std::vector<std::string> parts;
    for (const auto& [verdict, count] : verdicts) {
      parts.push_back(fmt::format("{} {}", count, code_of(verdict)));
    }
    text += fmt::format("  {:<10} {}\n", name_of(group), join(parts, ", "));
  }
  if (report.cases.size() < report.total) {
    text += fmt::format("  {:<10} {}, since judging stops at the time or output limit\n", "not run",
                        report.total - report.cases.size());
  }
  return text;
}

/// Samples run first, so nothing hidden had reached the solution when it failed.
std::string explain_sample(const judging::Report& report, const kit::Problem& problem) {
  judging::Report shown{.verdict = report.verdict, .failure = report.failure};
  // The usual words for a time-out quote the cases that passed, hidden ones among them.
  if (report.verdict == execution::Verdict::time_limit) {
    shown.failure.value().diagnosis.text =
        "It ran out of time. Look for a loop that never ends, or a search that never moves on.\n";
  }
  return explanation(shown, problem);
}

std::string for_student(const judging::Report& report, const kit::Problem& problem) {
  if (report.verdict == execution::Verdict::compile_error) {
    return "It does not compile.\n" + explanation(report, problem);
  }
  if (!report.failure) return "Every case passed.\n";
  const judging::Failure& failure = *report.failure;
  const std::string tally = "Cases:\n" + tally_of(report);
  if (failure.group == kit::Group::sample) return tally + explain_sample(report, problem);
  return fmt::format(
      "{}\nThe first failure is on a {} case: {}.\n{}"
      "Its input, its answer and what your code printed are not shown.\n",
      tally, name_of(failure.group), failure.kind,
      failure.passes_alone ? "That case passes alone: a global or static variable kept its value "
                             "from earlier ones.\n"
                           : "");
}

}  // namespace

Advice advice_on(judging::Submission& submission, const judging::Report& report) {
  Advice advice{.for_student = for_student(report, submission.examiner().problem())};
  std::string detail;
  if (report.verdict == execution::Verdict::compile_error) {
    detail = report.compile_error.text;
    advice.kind = one_line(shorten(detail.substr(0, detail.find('\n')), 100));
  } else if (report.failure) {
    detail = report.failure->diagnosis.text;
    advice.kind = report.failure->passes_alone ? "state kept between cases" : report.failure->kind;
  }
  advice.for_instructor = shorten(printable(detail), 400);
  return advice;
}

}  // namespace judge::classroom

#include "classroom/advice.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "classroom/names.hpp"
#include "explain/text_view.hpp"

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

std::string for_student(const judging::Report& report, const explain::Account& account,
                        const kit::Problem& problem) {
  if (report.verdict == execution::Verdict::compile_error)
    return "It does not compile.\n" + failure_text(account, problem);
  if (!account.failure) return "Every case passed.\n";
  const explain::FailedCase& failure = *account.failure;
  const std::string tally = "Cases:\n" + tally_of(report);
  // Samples run first, so nothing hidden had reached the solution when it failed.
  if (failure.group == kit::Group::sample) return tally + failure_text(account, problem);
  return fmt::format(
      "{}\nThe first failure is on a {} case: {}.\n{}"
      "Its input, its answer and what your code printed are not shown.\n",
      tally, name_of(failure.group), account.explanation.kind,
      failure.passes_alone ? "That case passes alone: a global or static variable kept its value "
                             "from earlier ones.\n"
                           : "");
}

}  // namespace

Advice advice_on(judging::Submission& submission, const judging::Report& report) {
  const kit::Problem& problem = submission.examiner().problem();
  const explain::Account account =
      explain::account_of(submission, report, {.names_other_cases = false});
  const explain::Explanation& explanation = account.explanation;
  Advice advice{
      .kind = explanation.kind,
      .for_instructor = shorten(text_of(explanation, problem) + caveats_text(account), 400),
      .for_student = for_student(report, account, problem) + caveats_text(account)};
  if (report.verdict == execution::Verdict::compile_error)
    advice.kind = one_line(shorten(explanation.first_sentence(), 100));
  if (account.failure && account.failure->passes_alone) advice.kind = leaked_state;
  return advice;
}

}  // namespace judge::classroom

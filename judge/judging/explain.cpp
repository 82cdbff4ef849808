#include "judging/explain.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace judge::judging {
namespace {

constexpr const char* leak_advice =
    "This case passes alone, and fails after the cases before it: a global or static variable\n"
    "kept its value. As on LeetCode, all cases run in one process. Make the variable a member of\n"
    "Solution, or reset it at the start of the method. If there is none, look for a read of\n"
    "memory that was never set.\n";

constexpr const char* disagreement_advice =
    "The answer changes with the compiler's optimisation. That usually means a variable or an\n"
    "array is read before it is given a value.\n";

std::string explain_memory_limit(const kit::Problem& problem, const execution::Outcome& outcome) {
  if (outcome.ending != sandbox::Ending::memory_limit) {
    return "It asked for more memory at once than the machine has. Check the size given to a\n"
           "container: is it negative, or never set?\n";
  }
  return fmt::format(
      "It used more than {} MB. Look for a container that grows without end: a missing pop_back,\n"
      "a missing base case, or answers kept and filtered afterwards.\n",
      problem.memory_limit_mb);
}

std::string explain_output_limit(const execution::Outcome& outcome) {
  if (outcome.ending == sandbox::Ending::replied) {
    return fmt::format(
        "The answer is larger than {}, far more than any right one. Look for items added many\n"
        "times, or a tree whose pointers form a cycle.\n",
        format_bytes(sdk::max_payload_bytes));
  }
  return fmt::format("It printed {}. Remove the prints, or end the loop around them.\n",
                     outcome.ending == sandbox::Ending::output_limit
                         ? "more than " + format_bytes(execution::max_print_bytes)
                         : format_bytes(outcome.print_bytes) + " before its time ran out");
}

}  // namespace

Failure explain_failure(Submission& submission, const kit::Case& entry, Trial trial,
                        const std::vector<CaseResult>& earlier) {
  Examiner& examiner = submission.examiner();
  execution::Outcome& outcome = trial.outcome;
  Failure failure{.case_name = entry.name,
                  .group = entry.group,
                  .input = entry.input,
                  .expected = examiner.expected_text(entry),
                  .output = std::move(outcome.output),
                  .prints = outcome.prints,
                  .print_bytes = outcome.print_bytes,
                  .kind = std::string(title_of(trial.verdict)),
                  .sanitizer_report = outcome.report,
                  .passes_alone = trial.passes_alone};
  std::string& text = failure.diagnosis.text;
  if (trial.verdict == Verdict::wrong_answer) {
    text =
        explain_wrong_answer(examiner, entry.input, failure.expected, failure.output.value_or(""));
  } else if (trial.verdict == Verdict::time_limit) {
    failure.diagnosis = explain_time_limit(submission, outcome, earlier);
  } else if (trial.verdict == Verdict::memory_limit) {
    text = explain_memory_limit(examiner.problem(), outcome);
  } else if (trial.verdict == Verdict::output_limit) {
    text = explain_output_limit(outcome);
  } else {
    failure.kind = classify_crash(outcome).kind;
    failure.diagnosis = explain_crash(submission, outcome);
  }
  if (trial.passes_alone) {
    text = leak_advice + ("\n" + text);
  } else if (trial.builds_disagree) {
    text = disagreement_advice + ("\n" + text);
  }
  return failure;
}

}  // namespace judge::judging

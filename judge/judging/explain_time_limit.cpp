#include <fmt/core.h>

#include <algorithm>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "judging/explain.hpp"
#include "kit/notation.hpp"
#include "source/source_scan.hpp"

namespace judge::judging {
namespace {

/// The slowest case that passed, after up to three that were each at least twice as quick.
std::vector<const CaseResult*> rungs_of(const std::vector<CaseResult>& earlier) {
  std::vector<const CaseResult*> passed;
  for (const CaseResult& result : earlier) {
    if (result.verdict == Verdict::accepted) passed.push_back(&result);
  }
  std::ranges::sort(passed, std::greater(), &CaseResult::time_ms);
  std::vector<const CaseResult*> rungs;
  for (const CaseResult* result : passed) {
    if (rungs.empty() || (rungs.size() < 4 && result->time_ms > 0.01 &&
                          result->time_ms * 2 < rungs.front()->time_ms)) {
      rungs.insert(rungs.begin(), result);
    }
  }
  return rungs;
}

std::string describe_growth(Examiner& examiner, const std::vector<CaseResult>& earlier) {
  const auto largest = std::find_if(earlier.rbegin(), earlier.rend(), [](const CaseResult& result) {
    return result.verdict == Verdict::accepted;
  });
  if (largest == earlier.rend()) {
    return "No case passed before it. On a small input that means a loop that never ends, or a\n"
           "search that never moves forward.\n";
  }
  const auto brief = [&](const CaseResult& result) {
    return shorten(kit::describe_input(result.input, examiner.problem().signature), 56);
  };
  std::string text = fmt::format("The largest case that passed: {} in {}.\n", brief(*largest),
                                 format_milliseconds(largest->time_ms));
  const std::vector<const CaseResult*> rungs = rungs_of(earlier);
  if (rungs.size() > 1) {
    text += fmt::format("How the time grew:\n  {:>9}  {:>9}  input\n", "yours", "reference");
    for (const CaseResult* result : rungs) {
      text +=
          fmt::format("  {:>9}  {:>9}  {}\n", format_milliseconds(result->time_ms),
                      format_milliseconds(examiner.reference_ms(result->input)), brief(*result));
    }
  }
  return text +
         (rungs.back()->time_ms < 1
              ? "The time leaps on this case: either a loop never ends on it, or the search\n"
                "explores a huge branch that cannot hold an answer.\n"
              : "The search does too much work. Cut branches that cannot succeed, or "
                "remember the\nresults of calls that repeat.\n");
}

}  // namespace

Diagnosis explain_time_limit(Submission& submission, const execution::Outcome& outcome,
                             const std::vector<CaseResult>& earlier) {
  if (outcome.ending == sandbox::Ending::idle_limit) {
    return {"It stopped working and waited: it sleeps, or is blocked on a lock or a read.\n"};
  }
  Examiner& examiner = submission.examiner();
  Diagnosis diagnosis{
      fmt::format("{} was still running after {} of processor time.\n",
                  outcome.while_loading ? "The initialiser of a global variable" : "It",
                  format_milliseconds(milliseconds_of(examiner.problem().time_limit))) +
      describe_growth(examiner, earlier)};
  for (const source::Function& function : source::scan_functions(submission.source().text)) {
    const bool is_entry = function.name == examiner.problem().signature.method;
    if (function.copied.empty() || (is_entry && !function.recursive)) continue;
    diagnosis.text += fmt::format(
        "{} takes {} by value, so every call makes a copy. Pass by "
        "reference (&).\n{}",
        function.name, join(function.copied, " and "), submission.source().quote(function.line));
    diagnosis.line = function.line;
    break;
  }
  if (contains(submission.source().text, "set<vector<")) {
    diagnosis.text +=
        "A set drops duplicate answers only after the time to find them is spent. Skip a choice\n"
        "that repeats an earlier one at the same depth: see `judge show guide/duplicates`.\n";
  }
  return diagnosis;
}

}  // namespace judge::judging

#include "classroom/marking/deadline.hpp"

#include "base/error.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::classroom {
namespace {

std::optional<judging::Report> judge_until(Deadline deadline, judging::Submission& submission,
                                           const std::vector<kit::Case>& cases,
                                           judging::Options options) {
  options.stop = [&] { return Deadline::clock::now() > deadline; };
  try {
    return submission.judge(cases, options);
  } catch (const Cancelled&) {
    if (sandbox::interrupt_signal() != 0) throw;
    return std::nullopt;
  }
}

void append_report(judging::Report& whole, judging::Report next) {
  if (whole.verdict == execution::Verdict::accepted ||
      next.verdict == execution::Verdict::compile_error) {
    whole.verdict = next.verdict;
    whole.failure = std::move(next.failure);
    whole.diagnostics = std::move(next.diagnostics);
  }
  whole.passed += next.passed;
  whole.time_ms += next.time_ms;
  std::ranges::move(next.cases, std::back_inserter(whole.cases));
}

}  // namespace

TimedReport judge_by(Deadline deadline, judging::Submission& submission,
                     const std::vector<kit::Case>& cases, const judging::Options& options) {
  // One build may run every case before the other starts, so a run that is stopped can have settled
  // none. Most files need a small part of the time; the others go on a case at a time.
  constexpr int parts_of_the_time = 5;
  const Deadline start = Deadline::clock::now();
  TimedReport timed{{.total = cases.size()}};
  judging::Options watched = options;
  watched.on_case = [&](const judging::CaseResult& result) {
    // A failure is judged again below, for its explanation.
    if (result.verdict == execution::Verdict::accepted &&
        result.name == cases[timed.report.cases.size()].name) {
      append_report(timed.report, {.passed = 1, .time_ms = result.time_ms, .cases = {result}});
    }
  };
  if (auto whole =
          judge_until(start + ((deadline - start) / parts_of_the_time), submission, cases, watched))
    return {std::move(*whole)};
  judging::Options unswept = options;
  unswept.sweep = nullptr;
  for (std::size_t at = timed.report.cases.size(); at < cases.size(); ++at) {
    auto one = judge_until(deadline, submission, {cases[at]}, unswept);
    if (!one) {
      timed.report.verdict = execution::Verdict::time_limit;
      timed.was_cut_short = true;
      break;
    }
    using enum execution::Verdict;
    const execution::Verdict verdict = one->verdict;
    append_report(timed.report, std::move(*one));
    if (verdict == time_limit || verdict == output_limit || verdict == compile_error) break;
  }
  if (timed.report.verdict != execution::Verdict::accepted) return timed;
  // As always, a sweep that there is no time for is not held against the file.
  auto swept = judge_until(deadline, submission, {cases.front()}, options);
  if (swept && swept->failure && swept->passed == 1) {
    append_report(timed.report, {.verdict = swept->verdict,
                                 .cases = {swept->cases.back()},
                                 .failure = std::move(swept->failure)});
  }
  return timed;
}

}  // namespace judge::classroom

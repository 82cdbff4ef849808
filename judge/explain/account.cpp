#include "explain/account.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "explain/causes.hpp"
#include "search/shrink.hpp"

namespace judge::explain {
namespace {

using execution::Verdict;
using judging::CaseRunner;
using judging::Failure;
using judging::Submission;
using toolchain::Flavour;

constexpr const char* leak_advice =
    "This case passes alone, and fails after the cases before it: a global or static variable kept "
    "its value. As on LeetCode, all cases run in one process. Make the variable a member of "
    "Solution, or reset it at the start of the method. If there is none, look for a read of memory "
    "that was never set.";

constexpr const char* disagreement_advice =
    "The answer changes with the compiler's optimisation. That usually means a variable or an "
    "array is read before it is given a value.";

/// Whether the build passes the case in a process of its own.
bool passes(Submission& submission, std::shared_ptr<const toolchain::Module> module,
            const Failure& failure, const sandbox::StopCheck& stop) {
  using enum sandbox::Ending;
  const sandbox::Ending ending = failure.trial.outcome.ending;
  if (!module || ending == idle_limit || ending == memory_limit) return false;
  // Only a clear pass tells leaked state from a case that is merely close to the limit.
  const auto limit = submission.examiner().problem().time_limit / (ending == cpu_limit ? 8 : 1);
  return CaseRunner(submission.comparer(), std::move(module))
             .attempt(failure.entry, limit, stop)
             .verdict == Verdict::accepted;
}

std::optional<Failure> smaller_failure(Submission& submission, const Failure& failure,
                                       const sandbox::StopCheck& stop) {
  constexpr std::chrono::milliseconds limit_of_a_try(100);
  const Verdict verdict = failure.trial.verdict;
  if (verdict != Verdict::wrong_answer && verdict != Verdict::runtime_error) return std::nullopt;
  const std::string kind = classify_crash(failure.trial.outcome).kind;
  CaseRunner runner(submission.comparer(), failure.trial.outcome.module);
  judging::Trial latest;
  const auto fails_alike = [&](const kit::Case& entry, const sandbox::StopCheck& time_is_up) {
    for (;; runner.restart()) {
      // The command that the report gives runs this input alone.
      const bool alone = runner.fresh() || !source::keeps_state(submission.tree());
      judging::Trial trial = runner.attempt(entry, limit_of_a_try, time_is_up);
      if (trial.verdict != verdict ||
          (verdict == Verdict::runtime_error && classify_crash(trial.outcome).kind != kind)) {
        return false;
      }
      if (!alone) continue;
      latest = std::move(trial);
      return true;
    }
  };
  auto entry = search::shrink(submission.examiner(), failure.entry, fails_alike, stop);
  if (!entry) return std::nullopt;
  return Failure{std::move(*entry), std::move(latest)};
}

FailedCase shown(judging::Examiner& examiner, const Failure& failure) {
  const execution::Outcome& outcome = failure.trial.outcome;
  return {.name = failure.entry.name,
          .group = failure.entry.group,
          .input = failure.entry.input,
          .expected = examiner.expected_text(failure.entry),
          .output = outcome.output,
          .prints = outcome.prints,
          .print_bytes = outcome.print_bytes,
          .sanitizer_report = outcome.report};
}

void add_failure(Submission& submission, const judging::Report& report, const Inquiry& inquiry,
                 Account& account) {
  const Failure* failure = &report.failure.value();
  const auto module = failure->trial.outcome.module;
  const bool is_first_case = report.cases.front().verdict != Verdict::accepted;
  const bool passes_alone = !is_first_case && passes(submission, module, *failure, inquiry.stop);
  std::optional<Failure> smaller;
  if (!passes_alone && inquiry.smaller != Inquiry::Smaller::not_sought)
    smaller = smaller_failure(submission, *failure, inquiry.stop);
  const bool shrunk = smaller && inquiry.smaller == Inquiry::Smaller::replaces_the_input;
  if (shrunk) failure = &*smaller;
  if (smaller && !shrunk) account.smaller_input = smaller->entry.input;

  FailedCase& failed = account.failure.emplace(shown(submission.examiner(), *failure));
  failed.passes_alone = passes_alone;
  failed.shrunk = shrunk;
  Explanation& explanation = account.explanation;
  const Verdict verdict = failure->trial.verdict;
  if (verdict == Verdict::wrong_answer) {
    explanation = explain_wrong_answer(submission.examiner(), failed.input, failed.expected,
                                       failed.output.value());
  } else if (verdict == Verdict::runtime_error) {
    explanation = explain_crash(submission, failure->trial.outcome);
  } else {
    explanation =
        explain_limit(submission, *failure, inquiry.names_other_cases ? &report.cases : nullptr);
  }
  if (explanation.kind.empty()) explanation.kind = title_of(verdict);

  const Flavour other = module->flavour == Flavour::checked ? Flavour::optimised : Flavour::checked;
  if (passes_alone) {
    explanation.parts.insert(explanation.parts.begin(), Sentence{leak_advice});
  } else if (inquiry.compares_builds && verdict == Verdict::wrong_answer &&
             passes(submission, submission.build(other, inquiry.stop).module, *failure,
                    inquiry.stop)) {
    explanation.parts.insert(explanation.parts.begin(), Sentence{disagreement_advice});
  }
}

std::vector<Sentence> caveats_of(const judging::Report& report) {
  constexpr std::size_t lines_named = 5;
  std::vector<Sentence> caveats;
  if (!report.unguarded_lines.empty()) {
    std::vector<std::string> lines;
    for (const int line : report.unguarded_lines) {
      if (lines.size() <= lines_named)
        lines.push_back(lines.size() < lines_named ? std::to_string(line) : "...");
    }
    caveats.push_back({fmt::format(
        "The judge could not add its own checks on indices and unset variables at line{} {}. The "
        "sanitizers did run there.",
        lines.size() == 1 ? "" : "s", join(lines, ", "))});
  }
  if (!std::ranges::all_of(report.cases, &judging::CaseResult::was_checked)) {
    caveats.push_back(
        {"The checks for undefined behaviour ran out of time or memory before the end of a case. "
         "That is not held against the file: the case passed on its answer."});
  }
  if (!report.failure && report.swept < report.sweep_size) {
    caveats.push_back({fmt::format(
        "The file is so slow on small inputs that the sweep ended after {} of its {}. That is not "
        "held against it.",
        report.swept, report.sweep_size)});
  }
  return caveats;
}

}  // namespace

Account account_of(Submission& submission, const judging::Report& report, const Inquiry& inquiry) {
  Account account{.caveats = caveats_of(report)};
  if (report.verdict == Verdict::compile_error) {
    account.explanation = explain_compile_error(submission, report.diagnostics);
  } else if (report.failure) {
    add_failure(submission, report, inquiry, account);
  }
  return account;
}

}  // namespace judge::explain

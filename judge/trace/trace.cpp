#include "trace/trace.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "explain/text_view.hpp"
#include "trace/analysis.hpp"
#include "trace/probed_build.hpp"
#include "trace/replay.hpp"

namespace judge::trace {
namespace {

using execution::Verdict;
using toolchain::Flavour;

constexpr std::chrono::seconds time_for_recording(3);

/// A sample's answer is stored, which spares building the spec and the reference.
kit::Case case_for(judging::Examiner& examiner, const std::optional<std::string>& input) {
  for (const kit::Case& entry :
       kit::load_case_file(examiner.problem(), kit::Group::sample, kit::Author::person)) {
    if (entry.answer && (!input || entry.input == *input)) return entry;
  }
  return input ? examiner.make_case("input", *input) : examiner.cases({kit::Group::sample}).front();
}

/// Tries the stored cases, from the smallest, for as long as is quick.
bool fails_another_case(judging::Submission& submission, const sandbox::StopCheck& stop) {
  constexpr std::chrono::milliseconds budget(200);
  constexpr std::chrono::milliseconds cost_of_a_case(1);
  judging::Examiner& examiner = submission.examiner();
  const toolchain::Build& build = submission.build(Flavour::checked, stop);
  if (!build.module) return false;
  std::vector<kit::Case> cases = kit::load_cases(examiner.problem());
  std::erase_if(cases, [](const kit::Case& entry) { return entry.group == kit::Group::challenge; });
  std::chrono::nanoseconds spent{};
  bool has_failed = false;
  const auto record = [&](std::size_t /*index*/, const judging::Trial& trial) {
    has_failed = trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::runtime_error;
    spent += trial.outcome.cpu_spent + cost_of_a_case;
    return !has_failed && spent <= budget;
  };
  judging::CaseRunner(submission.comparer(), build.module)
      .run(cases, {.time_limit = [&](std::size_t /*index*/) { return budget; },
                   .record = record,
                   .stop = stop});
  return has_failed;
}

void add_findings(Trace& trace, judging::Submission& submission, const sandbox::StopCheck& stop) {
  trace.findings = find_missing_undos(trace);
  // A visited set, or an edge that is used up, looks just like a missing undo. Only a failure tells
  // them apart, and running out of time under the recorder is no such proof.
  const bool has_failed =
      trace.verdict == Verdict::wrong_answer || trace.verdict == Verdict::runtime_error;
  if (!trace.findings.empty() && !has_failed) {
    if (!fails_another_case(submission, stop)) trace.findings.clear();
    for (Finding& finding : trace.findings) finding.text += " The solution fails on another input.";
  }
  if (!trace.findings.empty()) return;  // Any repeats are likely to follow from that.
  for (const auto& finding : {find_repeated_answer(trace), find_repeated_call(trace)}) {
    if (finding) trace.findings.push_back(*finding);
  }
}

std::string why_it_stopped(judging::Submission& submission, const judging::Report& report,
                           const sandbox::StopCheck& stop) {
  if (report.verdict == Verdict::accepted || report.verdict == Verdict::wrong_answer) {
    return "The recording was stopped unfinished. A traced program needs many times the time and\n"
           "the memory of a submitted one: try a smaller input.\n";
  }
  const explain::Account account =
      explain::account_of(submission, report, {.names_other_cases = false, .stop = stop});
  return fmt::format("{}. {}", title_of(report.verdict),
                     text_of(account.explanation, submission.examiner().problem()));
}

std::string remark_on(const Trace& trace, Detail detail) {
  if (trace.program.functions.empty()) {
    return trace.source.name +
           " has no recursion, so there is no search tree to draw.\nA tree shows the calls of a "
           "function or a lambda that calls itself, directly or through others.\n";
  }
  if (trace.calls == 0 && trace.finished())
    return "No recursive function was called on this input. Try a larger one.\n";
  if (detail != Detail::full)
    return "Only the calls and their arguments are shown: the rest of this file cannot be "
           "traced.\n";
  return "";
}

}  // namespace

Trace record_trace(judging::Examiner& examiner, const source::Source& source,
                   const std::optional<std::string>& input, const sandbox::StopCheck& stop) {
  const kit::Case entry = case_for(examiner, input);
  Trace trace{.problem = examiner.problem(), .source = source, .input = entry.input};
  judging::Submission submission(examiner, source);
  // The verdict is that of the file as it is judged, not of its copy with probes.
  judging::Report report;
  std::optional<ProbedBuild> build;
  ProbedRun run;
  parallel_for(2, 2, [&](std::size_t step) {
    if (step == 1) {
      report = submission.judge({entry}, {.quick = true, .stop = stop});
    } else if (build.emplace(submission, Detail::full, Flavour::checked, stop)
                   .compile_error()
                   .empty()) {
      run = build->run(entry.input, trace.problem.time_limit + time_for_recording, stop);
    }
  });
  trace.verdict = report.verdict;
  if (report.verdict == Verdict::compile_error) {
    trace.message = why_it_stopped(submission, report, stop);
    return trace;
  }
  trace.program = build->program();
  trace.expected = examiner.expected_text(entry);
  if (report.verdict == Verdict::accepted || report.verdict == Verdict::wrong_answer)
    trace.output = run.outcome.output;
  replay(run.records, trace);
  trace.calls = std::max<std::size_t>(run.totals.calls, trace.nodes.size());
  trace.max_depth = run.totals.max_depth;
  trace.truncated = run.totals.is_cut != 0;
  trace.message = remark_on(trace, build->detail());
  if (!trace.finished()) trace.message += why_it_stopped(submission, report, stop);
  if (build->detail() == Detail::full) {
    decide_fates(trace);
    add_findings(trace, submission, stop);
  }
  return trace;
}

}  // namespace judge::trace

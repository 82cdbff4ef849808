#include "trace/trace.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "judging/explain.hpp"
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
  execution::Solver solver(examiner.toolchain(), examiner.problem(), build.module);
  std::chrono::nanoseconds spent{};
  for (const kit::Case& entry : kit::load_cases(examiner.problem())) {
    if (entry.group == kit::Group::challenge || spent > budget) break;
    const judging::Trial trial = submission.attempt(solver, entry, budget, stop);
    if (trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::runtime_error)
      return true;
    spent += trial.outcome.cpu_spent + cost_of_a_case;
  }
  return false;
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

std::string why_it_stopped(judging::Submission& submission, const kit::Case& entry,
                           const execution::Outcome& outcome, Verdict verdict) {
  const std::string title = fmt::format("{}. ", title_of(verdict));
  if (verdict == Verdict::compile_error)
    return title + explain_compile_error(submission, outcome.report).text;
  if (verdict == Verdict::time_limit) {
    return title +
           "It was stopped unfinished. A traced program runs many times slower than a "
           "submitted one:\ntry a smaller input, or look for a loop that never ends.\n";
  }
  judging::Diagnosis diagnosis = explain_failure(submission, entry, {outcome, verdict}).diagnosis;
  // The probes on a line move its columns, so quote it without a caret.
  if (const std::size_t caret = diagnosis.text.rfind("       | "); caret != std::string::npos)
    diagnosis.text.resize(caret);
  return title + diagnosis.text;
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
  require_clang(examiner.toolchain());
  const kit::Case entry = case_for(examiner, input);
  Trace trace{.problem = examiner.problem(), .source = source, .input = entry.input};
  judging::Submission submission(examiner, source);
  const ProbedBuild build(submission, Detail::full, Flavour::checked, stop);
  if (!build.compile_error().empty()) {
    trace.verdict = Verdict::compile_error;
    trace.message = fmt::format("{}. {}", title_of(trace.verdict), build.compile_error());
    return trace;
  }
  const ProbedRun run = build.run(entry.input, trace.problem.time_limit + time_for_recording, stop);
  trace.program = build.program();
  trace.expected = examiner.expected_text(entry);
  trace.verdict = run.outcome.verdict;
  trace.output = run.outcome.output;
  if (trace.output && *trace.output != trace.expected && !examiner.accepts(entry, *trace.output))
    trace.verdict = Verdict::wrong_answer;

  replay(run.records, trace);
  trace.calls = std::max<std::size_t>(run.totals.calls, trace.nodes.size());
  trace.max_depth = run.totals.max_depth;
  trace.truncated = run.totals.is_cut != 0;
  trace.message = remark_on(trace, build.detail());
  if (!trace.finished())
    trace.message += why_it_stopped(submission, entry, run.outcome, trace.verdict);
  if (build.detail() == Detail::full) {
    decide_fates(trace);
    add_findings(trace, submission, stop);
  }
  return trace;
}

}  // namespace judge::trace

#include "classroom/marking/mark.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "classroom/advice.hpp"
#include "classroom/names.hpp"
#include "classroom/similarity/shape.hpp"
#include "search/sweep.hpp"
#include "source/breaches.hpp"
#include "source/outline.hpp"
#include "trace/trace.hpp"

namespace judge::classroom {
namespace {

using execution::Verdict;

judging::Options marking_options(const judging::Sweep* sweep = nullptr) {
  return {.keep_going_until_time_outs = time_outs_allowed, .one_core = true, .sweep = sweep};
}

std::string results_in(const judging::Report& report) {
  std::string results;
  // A file can load for the first cases and refuse to for later ones.
  if (report.verdict == Verdict::compile_error) return results;
  for (const judging::CaseResult& result : report.cases)
    results += result.verdict == Verdict::accepted ? '+' : '-';
  return results;
}

Mark mark_from(const judging::Report& report, Advice advice) {
  Mark mark{.verdict = std::string(code_of(report.verdict)),
            .cases = results_in(report),
            .time_ms = report.time_ms,
            .kind = std::move(advice.kind),
            .detail = std::move(advice.for_instructor),
            .advice = std::move(advice.for_student)};
  const std::string output =
      report.failure ? report.failure->trial.outcome.output.value_or("") : "";
  mark.behaviour = fingerprint({mark.verdict, mark.kind, mark.cases, output});
  return mark;
}

/// A missing undo has a different symptom in each file, so only a trace shows how common it is.
void name_missing_undo(Mark& mark, judging::Submission& submission, const judging::Report& report) {
  const bool has_finished =
      report.verdict == Verdict::wrong_answer || report.verdict == Verdict::runtime_error;
  if (!has_finished || mark.kind == leaked_state) return;
  const source::Outline outline(submission.tree().root());
  if (std::ranges::none_of(outline.routines(), &source::Routine::is_recursive)) return;
  const kit::Case& failed = report.failure->entry;
  for (const trace::Finding& finding :
       trace::record_trace(submission.examiner(), submission.source(), failed.input).findings) {
    if (finding.kind != trace::Finding::Kind::missing_undo) continue;
    mark.kind = missing_undo;
    mark.detail = shorten(finding.text, 400) + "\n\n" + mark.detail;
    if (failed.group == kit::Group::sample) mark.advice += "\n" + finding.text + "\n";
    return;
  }
}

void apply_rules(Mark& mark, judging::Submission& submission) {
  const kit::Problem& problem = submission.examiner().problem();
  const std::vector<source::Breach> breaches = breaches_of(submission.tree(), problem);
  if (mark.verdict == "AC" && problem.rules.any() && submission.tree().unreadable_line() != 0) {
    mark.kind = "too intricate for the rules to be checked";
  }
  if (breaches.empty() || mark.verdict == "CE") return;
  mark.breaks_rule = true;
  const std::string text = breaches_text(breaches, problem.rules);
  mark.advice = text + "\n" + mark.advice;
  mark.detail = text + mark.detail;
  if (mark.verdict != "AC") return;
  mark.verdict = broke_a_rule;
  mark.kind = breaches.front().kind;
}

std::vector<kit::Case> cases_to_run(judging::Examiner& examiner, const Task& task) {
  using enum kit::Group;
  return task.challenge ? examiner.cases({sample, hidden, challenge})
                        : examiner.cases({sample, hidden});
}

/// Where a checker decides, one constant can be right for cases whose stored answers differ.
void discount_constants(Scorer& scorer, judging::Examiner& examiner,
                        const std::vector<kit::Case>& cases) {
  if (examiner.problem().comparison != kit::Comparison::checker) return;
  constexpr std::size_t longest_constant = 40;
  constexpr std::size_t most_constants = 64;
  std::set<std::string_view> tried;
  for (const kit::Case& origin : cases) {
    const std::string& constant = origin.answer.value().text;
    if (constant.empty() || constant.size() > longest_constant || !tried.insert(constant).second)
      continue;
    std::string results;
    for (const kit::Case& entry : cases) results += examiner.accepts(entry, constant) ? '+' : '-';
    scorer.discount(results);
    if (tried.size() == most_constants) return;
  }
}

}  // namespace

std::size_t Mark::passed() const {
  return std::ranges::count(cases, '+');
}

Marker::Marker(toolchain::Toolchain& toolchain, Task task)
    : task_(std::move(task)),
      examiner_(toolchain, task_.problem),
      cases_(cases_to_run(examiner_, task_)),
      sweep_(search::sweep_of(examiner_)),
      scorer_(task_, cases_) {
  version_ = task_.problem.public_checker() + std::to_string(task_.problem.seed);
  for (const char* name : {"problem.toml", "spec.cpp"}) {
    version_ = fingerprint({version_, kit::read_kit_text(task_.problem.file(name))});
  }
  for (const kit::Case& entry : cases_) {
    version_ = fingerprint(
        {version_, entry.name, name_of(entry.group), entry.input, entry.answer.value().digest});
  }
}

std::string Marker::results_of(const std::string& source) {
  judging::Submission submission(examiner_, {task_.problem.slug + ".cpp", source});
  return results_in(submission.judge(cases_, marking_options()));
}

Mark Marker::mark(const std::string& source, std::optional<Deadline> deadline) {
  judging::Submission submission(examiner_, {task_.problem.slug + ".cpp", source});
  const judging::Options options = marking_options(&sweep_);
  const TimedReport judged = deadline ? judge_by(*deadline, submission, cases_, options)
                                      : TimedReport{submission.judge(cases_, options)};
  const judging::Report& report = judged.report;
  Mark mark;
  if (judged.was_cut_short) {
    mark = mark_from(
        report,
        {.kind = "out of grading time",
         .for_student =
             "Grading as a whole ran out of time. The cases that were left count as failed.\n"});
  } else {
    mark = mark_from(report, advice_on(submission, report));
    // Tracing cannot be hurried, and no score depends on it.
    if (!deadline) name_missing_undo(mark, submission, report);
  }
  apply_rules(mark, submission);
  mark.shape = shape_of(submission.tree());
  return mark;
}

const Scorer& Marker::scorer() {
  const std::scoped_lock lock(scorer_mutex_);
  if (!knows_what_is_free_ && task_.scoring == Scoring::answers) {
    scorer_.discount(results_of(kit::read_kit_text(task_.problem.file("template.cpp"))));
    discount_constants(scorer_, examiner_, cases_);
    knows_what_is_free_ = true;
  }
  return scorer_;
}

double Marker::score(const Mark& mark) {
  if (mark.passed() == 0) return 0;
  const double share =
      mark.cases == std::string(cases_.size(), '+') ? 1 : scorer().share(mark.cases);
  const double percent_kept = mark.breaks_rule ? 100 - task_.problem.rules.penalty_percent : 100;
  constexpr double rounding_error = 1e-7;
  return std::floor((percent_kept * task_.points * share) + rounding_error) / 100;
}

std::string Marker::score_lines(const Part& part) {
  const Mark& mark = part.mark;
  std::string text =
      fmt::format("Verdict: {}, {} of {} passed\nScore:   {} of {}\n", mark.verdict, mark.passed(),
                  count_of(cases_.size(), "case"), part.score, task_.points);
  if (mark.cases.size() > cases_.size())
    return text + "Full marks also need the sweep of small inputs that follows the cases.\n";
  if (mark.passed() == 0 || mark.passed() == cases_.size()) return text;
  for (const GroupShare& group : scorer().group_shares(mark.cases)) {
    text += fmt::format("  {:<10} {:.0f}% of {}\n", group.label, std::floor(100 * group.share),
                        hundredths(group.worth * task_.points));
  }
  return text.append(rule_of(task_.scoring)) + "\n";
}

Part Marker::part_of(const Choice& choice, Mark mark) {
  Part part{.file = choice.file,
            .note = choice.note,
            .solution = choice.text ? fingerprint({*choice.text}) : "",
            .text = mark.shape.empty() ? "" : choice.text.value_or(""),
            .untouched = choice.untouched,
            .mark = std::move(mark)};
  part.score = score(part.mark);
  std::string& text = part.feedback = fmt::format("Problem: {}\n", one_line(task_.problem.title));
  if (choice.text) text += fmt::format("File:    {}\n", choice.file);
  if (!choice.note.empty()) text += fmt::format("Note:    {}\n", choice.note);
  if (part.mark.verdict == judge_failed) {
    text += "\nThe judge failed on this file, so it has no score yet. Tell your instructor.\n";
    return part;
  }
  text += score_lines(part) + "\n";
  if (!choice.text) {
    text += fmt::format("There is nothing to grade. Send {}.cpp, with the class Solution.\n",
                        task_.problem.slug);
  } else if (choice.untouched) {
    text +=
        "This file is the untouched template. Check that you sent the one that you worked on.\n";
  } else {
    text += part.mark.advice;
  }
  part.mark.advice = {};
  return part;
}

}  // namespace judge::classroom

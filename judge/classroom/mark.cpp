#include "classroom/mark.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "classroom/advice.hpp"
#include "judging/submission.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::classroom {
namespace {

using execution::Verdict;

Marked marked_from(const judging::Report& report, Advice advice) {
  Mark mark{.verdict = std::string(code_of(report.verdict)),
            .time_ms = report.time_ms,
            .kind = std::move(advice.kind),
            .detail = std::move(advice.for_instructor)};
  // A file can load for the first cases and refuse to for later ones.
  if (report.verdict != Verdict::compile_error) {
    for (const judging::CaseResult& result : report.cases) {
      mark.cases += result.verdict == Verdict::accepted ? '+' : '-';
    }
  }
  return {std::move(mark), std::move(advice.for_student)};
}

}  // namespace

double Scheme::score(std::size_t passed, std::size_t total) const {
  if (passed == total) return points;
  if (all_or_nothing) return 0;
  // Rounded down, so that only a full pass earns full marks.
  const std::size_t hundredths = std::size_t{100} * points * passed / total;
  return static_cast<double>(hundredths) / 100;
}

std::size_t Mark::passed() const {
  return std::ranges::count(cases, '+');
}

Marker::Marker(toolchain::Toolchain& toolchain, kit::Problem problem, Scheme scheme)
    : examiner_(toolchain, std::move(problem)), scheme_(scheme) {
  using enum kit::Group;
  cases_ = scheme.challenge ? examiner_.cases({sample, hidden, challenge})
                            : examiner_.cases({sample, hidden});
  for (const char* name : {"problem.toml", "spec.cpp"}) {
    version_ = fingerprint({version_, kit::read_kit_text(examiner_.problem().file(name))});
  }
  for (const kit::Case& entry : cases_) {
    version_ = fingerprint(
        {version_, entry.name, name_of(entry.group), entry.input, entry.answer.value().digest});
  }
}

Marked Marker::mark(const std::string& source, const sandbox::StopCheck& out_of_time) {
  judging::Submission submission(examiner_, {problem().slug + ".cpp", source});
  judging::Report so_far{.verdict = Verdict::time_limit, .total = cases_.size()};
  judging::Options options{
      .keep_going_until_time_outs = time_outs_allowed, .one_core = true, .stop = out_of_time};
  if (out_of_time) options.on_case = [&](const auto& result) { so_far.cases.push_back(result); };
  try {
    const judging::Report report = submission.judge(cases_, options);
    return marked_from(report, advice_on(submission, report));
  } catch (const Cancelled&) {
    if (sandbox::interrupt_signal() != 0) throw;
    return marked_from(
        so_far,
        {.kind = std::string(title_of(so_far.verdict)),
         .for_student =
             "Grading as a whole ran out of time. The cases that were left count as failed.\n"});
  }
}

std::string Marker::feedback(const Choice& choice, const Marked& marked) const {
  std::string text = fmt::format("Problem: {}\n", one_line(problem().title));
  if (choice.text) text += fmt::format("File:    {}\n", choice.file);
  if (!choice.note.empty()) text += fmt::format("Note:    {}\n", choice.note);
  if (marked.mark.verdict == judge_failed) {
    return text +
           "\nThe judge failed on this file, so it has no score yet. Tell your instructor.\n";
  }
  const std::size_t passed = marked.mark.passed();
  text += fmt::format("Verdict: {}, {} of {} passed\nScore:   {} of {}\n\n", marked.mark.verdict,
                      passed, count_of(cases_.size(), "case"), scheme_.score(passed, cases_.size()),
                      scheme_.points);
  if (choice.text) return text + marked.advice;
  return text + fmt::format("There is nothing to grade. Send {}.cpp, with the class Solution.\n",
                            problem().slug);
}

}  // namespace judge::classroom

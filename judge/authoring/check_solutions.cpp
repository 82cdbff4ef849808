#include <algorithm>

#include "authoring/checks.hpp"
#include "authoring/verdict_check.hpp"
#include "base/text.hpp"
#include "judging/submission.hpp"
#include "search/random_cases.hpp"
#include "search/sweep.hpp"

namespace judge::authoring {
namespace {

using execution::Verdict;
using judging::Report;
using judging::Submission;
using kit::Group;

std::string without_blanks(std::string text) {
  std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return text;
}

void expect_verdict(const Subject& subject, Submission& submission,
                    const std::vector<kit::Case>& cases, std::string_view declared,
                    std::string_view what, const judging::Sweep* sweep = nullptr) {
  if (cases.empty()) {
    subject.report(submission.source().name,
                   fmt::format("it declares a verdict on {}, but there are "
                               "none. Add some, or remove the line.",
                               what));
    return;
  }
  const Report report = submission.judge(cases, {.one_core = true, .sweep = sweep});
  if (code_of(report.verdict) == declared) return;
  subject.report(submission.source().name,
                 fmt::format("it should get {} on {}, but gets {}. {}{}", declared, what,
                             code_of(report.verdict),
                             report.verdict == Verdict::accepted
                                 ? "Add a case that exposes it, or correct the declaration."
                                 : "Correct the file or its declaration.",
                             why_it_failed(submission, report)));
}

void check_reference(const Subject& subject, Submission& reference, const judging::Sweep& sweep) {
  const Report report = reference.judge(subject.cases, {.sweep = &sweep});
  if (report.verdict != Verdict::accepted) {
    subject.report(reference.source().name,
                   fmt::format("it gets {}. Correct it.{}", code_of(report.verdict),
                               why_it_failed(reference, report)));
    return;
  }
  const auto slowest = std::ranges::max_element(report.cases, {}, &judging::CaseResult::time_ms);
  if (!has_margin(slowest->time_ms, subject.problem)) {
    subject.report(reference.source().name,
                   fmt::format("it takes {} on case {}, over a tenth of the time limit. Make it "
                               "faster, or raise time_limit_ms in problem.toml.",
                               format_milliseconds(slowest->time_ms), slowest->name));
  }
}

}  // namespace

void check_template(const Subject& subject) {
  const fs::path path = subject.problem.file("template.cpp");
  Submission starter(subject.examiner, {path, kit::read_kit_text(path)});
  const std::string signature = subject.problem.signature.text();
  if (!contains(without_blanks(starter.source().text), without_blanks(signature))) {
    subject.report(path,
                   fmt::format("it lacks the signature in problem.toml. Write `{}`.", signature));
  }
  const Report report =
      starter.judge(subject.examiner.cases({Group::sample, Group::hidden}), {.quick = true});
  if (report.verdict == Verdict::compile_error) {
    subject.report(path, "it does not compile. Correct it." + why_it_failed(starter, report));
  } else if (report.verdict == Verdict::accepted) {
    subject.report(path,
                   "it is accepted as it stands. Empty its method, or add cases that it fails.");
  }
}

void check_solutions(const Subject& subject) {
  judging::Examiner& examiner = subject.examiner;
  const fs::path path = subject.problem.file("reference.cpp");
  Submission reference(examiner, {path, kit::read_kit_text(path)});
  const judging::Sweep sweep = search::sweep_of(examiner);
  check_reference(subject, reference, sweep);

  const auto fresh = search::random_cases(examiner, {.count = 150, .seed = subject.seed});
  const std::string fresh_name = fmt::format("random inputs (--seed {})", subject.seed);
  expect_verdict(subject, reference, fresh, "AC", fresh_name);
  const auto deciding = examiner.cases({Group::sample, Group::hidden});
  for (const kit::Approach& approach : kit::load_approaches(subject.problem)) {
    Submission submission(examiner, {approach.path, approach.source});
    expect_verdict(subject, submission, deciding, approach.verdict, "the sample and hidden cases",
                   &sweep);
    if (approach.accepted()) expect_verdict(subject, submission, fresh, "AC", fresh_name);
    if (!approach.challenge_verdict.empty()) {
      expect_verdict(subject, submission, examiner.cases({Group::challenge}),
                     approach.challenge_verdict, "the challenge cases");
    }
  }
}

}  // namespace judge::authoring

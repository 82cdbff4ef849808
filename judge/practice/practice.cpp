#include "practice/practice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "explain/text_view.hpp"
#include "kit/notation.hpp"
#include "search/sweep.hpp"
#include "source/breaches.hpp"
#include "source/outline.hpp"
#include "tutor/tutor.hpp"

namespace judge::practice {
namespace {

using execution::Verdict;
using kit::Group;

std::vector<kit::Case> sample_and_own_cases(judging::Examiner& examiner,
                                            const Workspace& workspace) {
  std::vector<kit::Case> cases = examiner.cases({Group::sample});
  for (const kit::Case& own : workspace.own_cases(examiner.problem())) {
    try {
      cases.push_back(examiner.make_case(own.name, own.input));
    } catch (const InputError& error) {
      throw InputError(own.place() + ": " + error.what());
    }
    if (own.answer && !examiner.accepts(cases.back(), own.answer->text)) {
      throw InputError(
          fmt::format("{}: its answer should be {}. Correct or remove the `answer:` line.",
                      own.place(), shorten(examiner.expected_text(cases.back()), 200)));
    }
  }
  return cases;
}

std::vector<kit::Case> cases_for(judging::Examiner& examiner, const Workspace& workspace,
                                 const Request& request) {
  if (request.input) {
    return {examiner.make_case("input",
                               kit::parse_input(*request.input, examiner.problem().signature))};
  }
  switch (request.mode) {
    case Mode::run:
      return sample_and_own_cases(examiner, workspace);
    case Mode::why:
    case Mode::submit:
      return examiner.cases({Group::sample, Group::hidden});
    case Mode::challenge:
      return examiner.cases({Group::sample, Group::hidden, Group::challenge});
    case Mode::stress:
      break;
  }
  return {};  // They depend on the file.
}

/// The challenge cases come last, so failing only one of them still solves the problem.
bool solves(const Request& request, const judging::Report& report) {
  if (request.mode != Mode::submit && request.mode != Mode::challenge) return false;
  return report.verdict == Verdict::accepted ||
         (report.failure && report.failure->entry.group == Group::challenge);
}

std::string advice(judging::Submission& submission, const Request& request,
                   const judging::Report& report) {
  judging::Examiner& examiner = submission.examiner();
  const kit::Problem& problem = examiner.problem();
  if (report.verdict == Verdict::accepted && problem.rules.any()) {
    const std::string breaches =
        breaches_text(breaches_of(submission.tree(), problem), problem.rules);
    if (!breaches.empty()) return "\n" + breaches;
  }
  if (report.verdict == Verdict::accepted && !problem.handout.empty()) {
    return "\nThese are the handout's cases. Your instructor marks on others: hand in the file.\n";
  }
  const std::string& slug = problem.slug;
  if (report.verdict != Verdict::accepted) {
    return solves(request, report)
               ? "\nThe sample and hidden cases passed: only the challenge is left.\n"
               : "";
  }
  if (request.mode == Mode::run) return "\nThe hidden cases decide: `judge submit` runs them.\n";
  if (request.mode == Mode::why) return "\nNothing fails here, so there is no cause to look for.\n";
  if (request.mode == Mode::stress) return "\nIt agrees with the reference on all these inputs.\n";
  const bool has_challenge = !examiner.cases({Group::challenge}).empty();
  if (request.mode == Mode::submit && has_challenge) {
    return fmt::format("\nSolved. Is it fast enough for `judge submit {} --challenge`?\n", slug);
  }
  return fmt::format("\nSolved{}. Compare with `judge solution {}`.\n",
                     request.mode == Mode::challenge && !has_challenge
                         ? " (this problem has no challenge cases)"
                         : "",
                     slug);
}

/// Adds the cause of a failure to the account, or the remarks on a solution, and returns their
/// text.
std::string consult_tutor(judging::Submission& submission, const Request& request, Result& result) {
  judging::Examiner& examiner = submission.examiner();
  explain::Account& account = result.account;
  if (result.solved && !account.failure) {
    account.remarks = tutor::find_remarks(submission.tree(request.stop), examiner.problem());
    return explain::remarks_text(account);
  }
  const char* setting = std::getenv("JUDGE_TUTOR");
  if (request.mode != Mode::why && setting != nullptr && std::string_view(setting) == "off")
    return "";
  const auto submit = [&](judging::Submission& mended) {
    const judging::Sweep sweep = search::sweep_of(examiner);
    return mended.judge(examiner.cases({Group::sample, Group::hidden}),
                        {.sweep = &sweep, .stop = request.stop});
  };
  account.cause = tutor::find_cause(submission, result.report, account, submit, request.stop);
  using enum explain::Depth;
  const explain::Depth depth = request.mode == Mode::why ? whole : brief;
  return explain::cause_text(account, request.source, examiner.problem(),
                             request.shows_fix ? with_fix : depth, request.why);
}

}  // namespace

std::string Result::message() const {
  return explain::headline(report) + details + lesson + advice;
}

Result practise(judging::Examiner& examiner, const Workspace& workspace, const Request& request) {
  judging::Submission submission(examiner, request.source);
  // The cases and the sweep are loaded meanwhile.
  submission.begin_build(toolchain::Flavour::checked);
  if (request.mode == Mode::submit) submission.begin_build(toolchain::Flavour::optimised);
  const kit::Problem& problem = examiner.problem();
  std::vector<kit::Case> cases = cases_for(examiner, workspace, request);
  const bool is_run = request.mode == Mode::run;
  const bool decides = request.mode == Mode::submit || request.mode == Mode::challenge ||
                       (request.mode == Mode::why && !request.input);
  const judging::Sweep sweep = decides ? search::sweep_of(examiner) : judging::Sweep();
  std::size_t hunted = 0;
  if (request.mode == Mode::stress) {
    search::Hunt hunt = search::hunt(submission, request.plan, request.stop);
    cases = std::move(hunt.cases);
    hunted = hunt.tried;
  }
  Result result{submission.judge(cases, {.keep_going_until_time_outs = is_run ? 1 : 0,
                                         .quick = is_run,
                                         .keep_answers = is_run,
                                         .sweep = &sweep,
                                         .stop = request.stop,
                                         .on_case = request.on_case})};
  judging::Report& report = result.report;
  if (hunted > report.cases.size()) report.swept = hunted - report.cases.size();
  result.solved = solves(request, report);
  if (request.on_verdict) request.on_verdict(report);

  const auto remember = [&](const std::function<void(History)>& write) {
    try {
      if (!result.history_error) write(workspace.history());
    } catch (const Fault& error) {
      result.history_error = error.what();
    }
  };
  constexpr const char* kinds[] = {"run", "submit", "challenge", "stress", "why"};
  Attempt attempt{.kind = kinds[static_cast<int>(request.mode)],
                  .verdict = std::string(code_of(report.verdict)),
                  .passed = static_cast<long long>(report.passed),
                  .total = static_cast<long long>(report.total),
                  .time_ms = report.time_ms};
  remember([&](History history) {
    history.record(problem.slug, attempt, request.source.text,
                   report.failure ? report.failure->entry.input : "",
                   result.solved ? kit::cases_version(cases) : "");
  });

  // An input that the learner typed is the one that they want to hear about.
  using enum explain::Inquiry::Smaller;
  result.account =
      explain::account_of(submission, report,
                          {.smaller = request.input ? is_mentioned : replaces_the_input,
                           .compares_builds = true,
                           .stop = request.stop});
  if (const auto& failure = result.account.failure; failure && failure->shrunk)
    remember([&](History history) { history.set_failing_input(problem.slug, failure->input); });
  result.details = details(report, result.account, problem, request.rerun);
  if (request.on_details) request.on_details(result.details);
  result.lesson = consult_tutor(submission, request, result);
  if (const auto& cause = result.account.cause; request.shows_fix && cause && cause->fix) {
    attempt.kind = "fix";
    remember([&](History history) { history.record(problem.slug, attempt, request.source.text); });
  }
  result.recurses =
      report.verdict == Verdict::wrong_answer &&
      std::ranges::any_of(source::Outline(submission.tree(request.stop).root()).routines(),
                          &source::Routine::is_recursive);
  result.advice = advice(submission, request, report);
  return result;
}

source::Source workspace_source(const kit::Problem& problem, const Workspace& workspace) {
  const fs::path path = workspace.solution_path(problem);
  if (access(path.c_str(), F_OK) != 0) {
    throw InputError(fmt::format("There is no {} yet. Run `judge start {}`, or name a file.",
                                 path.string(), problem.slug));
  }
  return source::Source::read(path);
}

std::string last_failing_input(const kit::Problem& problem, const Workspace& workspace) {
  const std::string input = workspace.history().failing_input(problem.slug);
  if (input.empty()) {
    throw InputError(
        fmt::format("No case of {} has failed yet. Give an input with --input.", problem.slug));
  }
  return kit::describe_input(input, problem.signature);
}

}  // namespace judge::practice

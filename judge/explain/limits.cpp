#include <fmt/core.h>

#include <algorithm>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "explain/causes.hpp"
#include "kit/notation.hpp"
#include "source/outline.hpp"

namespace judge::explain {
namespace {

/// The slowest case that passed, after up to three that were each at least twice as quick.
std::vector<const judging::CaseResult*> rungs_of(const std::vector<judging::CaseResult>& earlier) {
  std::vector<const judging::CaseResult*> passed;
  for (const judging::CaseResult& result : earlier) {
    if (result.verdict == execution::Verdict::accepted) passed.push_back(&result);
  }
  std::ranges::sort(passed, std::greater(), &judging::CaseResult::time_ms);
  std::vector<const judging::CaseResult*> rungs;
  for (const judging::CaseResult* result : passed) {
    if (rungs.empty() || (rungs.size() < 4 && result->time_ms > 0.01 &&
                          result->time_ms * 2 < rungs.front()->time_ms)) {
      rungs.insert(rungs.begin(), result);
    }
  }
  return rungs;
}

void describe_growth(judging::Examiner& examiner, const std::vector<judging::CaseResult>& earlier,
                     bool has_endless_loop, Explanation& explanation) {
  const auto largest = std::find_if(earlier.rbegin(), earlier.rend(), [](const auto& result) {
    return result.verdict == execution::Verdict::accepted;
  });
  if (largest == earlier.rend()) {
    explanation.say(
        "No case passed before it. On a small input that means a loop that never ends, or a "
        "search that never moves forward.");
    return;
  }
  const auto brief = [&](const judging::CaseResult& result) {
    return shorten(kit::describe_input(result.input, examiner.problem().signature), 56);
  };
  explanation.say(fmt::format("The largest case that passed: {} in {}.", brief(*largest),
                              format_milliseconds(largest->time_ms)));
  const std::vector<const judging::CaseResult*> rungs = rungs_of(earlier);
  const bool leaps = rungs.back()->time_ms < 1;
  if (leaps && has_endless_loop) return;
  if (rungs.size() > 1 && examiner.problem().handout.empty()) {
    Timings timings;
    for (const judging::CaseResult* result : rungs)
      timings.rows.push_back(
          {brief(*result), result->time_ms, examiner.reference_ms(result->input)});
    explanation.say("How the time grew:").parts.emplace_back(std::move(timings));
  }
  explanation.say(
      leaps ? "The time leaps on this case: either a loop never ends on it, or the search "
              "explores a huge branch that cannot hold an answer."
            : "The search does too much work. Cut branches that cannot succeed, or "
              "remember the results of calls that repeat.");
}

bool is_container(const source::Type& type) {
  static const std::set<std::string_view> names{"vector",        "basic_string", "set",
                                                "unordered_set", "multiset",     "map",
                                                "unordered_map", "deque"};
  return names.contains(type.library_name);
}

void describe_waste(judging::Submission& submission, Explanation& explanation) {
  const source::Tree& tree = submission.tree();
  const source::Outline outline(tree.root());
  for (const source::Routine& routine : outline.routines()) {
    std::vector<std::string> copied;
    for (const source::Syntax* parameter : routine.parameters()) {
      if (is_container(parameter->type) && !parameter->type.is_reference)
        copied.push_back(parameter->name);
    }
    const bool is_entry = routine.name == submission.examiner().problem().signature.method;
    if (copied.empty() || (is_entry && !routine.is_recursive)) continue;
    explanation
        .say(fmt::format("{} takes {} by value, so every call makes a copy. Pass by reference (&).",
                         routine.name, join(copied, " and ")))
        .quote(submission.source(), tree.line_of(routine.declaration->spelling.begin));
    break;
  }
  if (source::any_node(tree.root(), [](const source::Syntax& node) {
        return node.type.text.starts_with("std::set<std::vector<");
      })) {
    explanation.say(
        "A set drops duplicate answers only after the time to find them is spent. Skip a choice "
        "that repeats an earlier one at the same depth: see `judge show guide/duplicates`.");
  }
}

void describe_memory(const kit::Problem& problem, const execution::Outcome& outcome,
                     Explanation& explanation) {
  if (outcome.ending != sandbox::Ending::memory_limit) {
    explanation.say(
        "It asked for more memory at once than the machine has. Check the size given to a "
        "container: is it negative, or never set?");
    return;
  }
  explanation.say(fmt::format(
      "It used more than {} MB. Look for a container that grows without end: a missing pop_back, "
      "a missing base case, or answers kept and filtered afterwards.",
      problem.memory_limit_mb));
}

void describe_output(const execution::Outcome& outcome, Explanation& explanation) {
  if (outcome.ending == sandbox::Ending::replied) {
    explanation.say(fmt::format(
        "The answer is larger than {}, far more than any right one. Look for items added many "
        "times, or a tree whose pointers form a cycle.",
        format_bytes(sdk::max_payload_bytes)));
    return;
  }
  explanation.say(
      fmt::format("It printed {}. Remove the prints, or end the loop around them.",
                  outcome.ending == sandbox::Ending::output_limit
                      ? "more than " + format_bytes(execution::max_print_bytes)
                      : format_bytes(outcome.print_bytes) + " before its time ran out"));
}

Explanation explain_endless_recursion(const source::Source& source,
                                      const judging::Failure& failure) {
  const execution::Verdict limit = failure.trial.verdict;
  return Explanation{"endless recursion"}
      .say(fmt::format("Endless recursion: the calls were {} deep, and still going deeper, when "
                       "they were stopped.",
                       with_commas(static_cast<long long>(failure.sighting.depth))))
      .say(fmt::format(
          "This endless recursion passes the {} limit before it fills the stack. Check that a base "
          "case is reached and returns, and that every call moves towards it.",
          limit == execution::Verdict::time_limit     ? "time"
          : limit == execution::Verdict::memory_limit ? "memory"
                                                      : "output"))
      .quote(source, failure.sighting.endless_call_line);
}

}  // namespace

Explanation explain_limit(judging::Submission& submission, const judging::Failure& failure,
                          const std::vector<judging::CaseResult>* earlier) {
  // A slow search may loop over many candidates too, but each of its rounds takes longer.
  constexpr std::size_t endless_rounds = 1'000'000;
  const judging::Sighting& sighting = failure.sighting;
  if (sighting.endless_call_line != 0)
    return explain_endless_recursion(submission.source(), failure);
  const execution::Outcome& outcome = failure.trial.outcome;
  const kit::Problem& problem = submission.examiner().problem();
  const bool timed_out = failure.trial.verdict == execution::Verdict::time_limit;
  Explanation explanation;
  if (outcome.ending == sandbox::Ending::idle_limit)
    return explanation.say(
        "It stopped working and waited: it sleeps, or is blocked on a lock or a read.");
  if (timed_out) {
    explanation.say(
        fmt::format("{} was still running after {} of processor time.",
                    outcome.while_loading ? "The initialiser of a global variable" : "It",
                    format_milliseconds(milliseconds_of(problem.time_limit))));
  } else if (failure.trial.verdict == execution::Verdict::memory_limit) {
    describe_memory(problem, outcome, explanation);
  } else {
    describe_output(outcome, explanation);
  }
  if (sighting.loop_line != 0) {
    explanation
        .say(fmt::format("The loop on line {} had gone round {} times without ending.",
                         sighting.loop_line, with_commas(static_cast<long long>(sighting.rounds))))
        .quote(submission.source(), sighting.loop_line);
  }
  if (!timed_out) return explanation;
  const bool looks_endless = sighting.rounds >= endless_rounds;
  if (earlier != nullptr)
    describe_growth(submission.examiner(), *earlier, looks_endless, explanation);
  if (looks_endless)
    return explanation.say(
        "If it is an endless loop, look for a round that does not move towards its end.");
  describe_waste(submission, explanation);
  return explanation;
}

}  // namespace judge::explain

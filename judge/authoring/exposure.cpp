#include "authoring/exposure.hpp"

#include "authoring/add_cases.hpp"
#include "search/shrink.hpp"

namespace judge::authoring {

Showing showing_of(const judging::Trial& trial) {
  using enum execution::Verdict;
  if (trial.verdict == accepted) return Showing::passes;
  return trial.verdict == wrong_answer || trial.verdict == runtime_error ? Showing::fails
                                                                         : Showing::too_slow;
}

TimeLimits time_cases(judging::Examiner& examiner, judging::CaseRunner& original,
                      const std::vector<kit::Case>& cases, std::chrono::nanoseconds limit,
                      std::chrono::nanoseconds budget) {
  constexpr int slowdown_allowed = 10;
  TimeLimits limits(cases.size());
  int time_outs_left = 40;
  const auto record = [&](std::size_t index, const judging::Trial& trial) {
    const Showing showing = showing_of(trial);
    if (showing == Showing::too_slow) return --time_outs_left > 0;
    if (showing == Showing::fails) {
      cross_check(examiner, {cases[index]});
      return true;
    }
    limits[index] = short_limit + (slowdown_allowed * trial.outcome.cpu_spent);
    budget -= trial.outcome.cpu_spent;
    return budget.count() >= 0;
  };
  original.run(cases,
               {.time_limit = [&](std::size_t /*index*/) { return limit; }, .record = record});
  return limits;
}

Scan scan(judging::CaseRunner& suspect, const std::vector<kit::Case>& cases,
          const TimeLimits& limits, int time_outs) {
  Scan seen;
  std::size_t next = 0;
  const auto next_timed = [&] {
    while (next < limits.size() && !limits[next]) ++next;
    return next++;
  };
  const auto record = [&](std::size_t index, const judging::Trial& trial) {
    const kit::Case& entry = cases[index];
    const Showing showing = showing_of(trial);
    if (showing == Showing::fails) seen.failed = &entry;
    if (showing != Showing::too_slow) return showing == Showing::passes;
    if (seen.too_slow == nullptr || entry.input.size() < seen.too_slow->input.size())
      seen.too_slow = &entry;
    return --time_outs > 0;
  };
  suspect.run(cases, {.next = next_timed,
                      .time_limit = [&](std::size_t index) { return limits[index].value(); },
                      .record = record});
  return seen;
}

kit::Case simplest(judging::Examiner& examiner, judging::CaseRunner& suspect,
                   const kit::Case& entry, Showing showing) {
  const auto does_alike = [&](const kit::Case& simpler, const sandbox::StopCheck& stop) {
    return showing_of(suspect.attempt(simpler, short_limit, stop)) == showing;
  };
  return search::shrink(examiner, entry, does_alike, {}, std::chrono::seconds(2)).value_or(entry);
}

}  // namespace judge::authoring

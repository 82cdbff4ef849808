#include "authoring/search.hpp"

#include <unordered_set>

#include "authoring/add_cases.hpp"
#include "judging/simplify.hpp"

namespace judge::authoring {

std::vector<TimedCase> time_cases(judging::Examiner& examiner, const Suspect& original,
                                  const std::vector<kit::Case>& cases,
                                  std::chrono::nanoseconds limit, std::chrono::nanoseconds budget) {
  constexpr int slowdown_allowed = 10;
  Probe probe(examiner, original);
  std::vector<TimedCase> timed;
  int time_outs_left = 40;
  for (const kit::Case& entry : cases) {
    const Probe::Result result = probe.attempt(entry, limit);
    if (result == Probe::Result::fails) cross_check(examiner, {entry});
    if (result == Probe::Result::too_slow && --time_outs_left == 0) break;
    if (result != Probe::Result::passes) continue;
    timed.push_back({&entry, short_limit + (slowdown_allowed * probe.cpu_spent())});
    budget -= probe.cpu_spent();
    if (budget.count() < 0) break;
  }
  return timed;
}

Scan scan(Probe& probe, const std::vector<TimedCase>& cases, int time_outs) {
  Scan seen;
  for (const auto& [entry, limit] : cases) {
    const Probe::Result result = probe.attempt(*entry, limit);
    if (result == Probe::Result::passes) continue;
    if (result == Probe::Result::fails) {
      seen.failed = entry;
      break;
    }
    if (seen.too_slow == nullptr || entry->input.size() < seen.too_slow->input.size()) {
      seen.too_slow = entry;
    }
    if (--time_outs == 0) break;
  }
  return seen;
}

kit::Case simplest(judging::Examiner& examiner, Probe& probe, kit::Case entry,
                   Probe::Result result) {
  std::unordered_set<std::string> tried{entry.input};
  std::chrono::nanoseconds budget = std::chrono::seconds(1);
  std::optional<kit::Case> next;
  const auto take = [&](std::string input) {
    if (budget.count() < 0 || !tried.insert(input).second || examiner.spec().violation(input)) {
      return false;
    }
    kit::Case simpler = examiner.make_case(entry.name, std::move(input), entry.group);
    const bool same = probe.attempt(simpler, short_limit) == result;
    budget -= probe.cpu_spent();
    if (same) next = std::move(simpler);
    return same;
  };
  while (judging::offer_simpler_inputs(entry.input, entry.answer.value().text,
                                       examiner.problem().signature, take)) {
    entry = std::exchange(next, std::nullopt).value();
  }
  return entry;
}

}  // namespace judge::authoring

#include "judging/case_loop.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::judging {
namespace {

sandbox::StopCheck stop_check_for(const Schedule& schedule, std::size_t index) {
  return [&schedule, index] {
    return (schedule.stop && schedule.stop()) || (schedule.is_wanted && !schedule.is_wanted(index));
  };
}

}  // namespace

bool Comparer::accepts(const kit::Case& entry, std::string_view output) {
  constexpr std::size_t long_answer_bytes = 1024;
  if (output.size() < long_answer_bytes) return examiner_.accepts(entry, output);
  std::string key = fingerprint({entry.input, output});
  const std::scoped_lock lock(mutex_);
  if (accepted_.contains(key)) return true;
  if (!examiner_.accepts(entry, output)) return false;
  accepted_.insert(std::move(key));
  return true;
}

CaseRunner::CaseRunner(Comparer& comparer, std::shared_ptr<const toolchain::Module> module,
                       int variant, int log)
    : comparer_(comparer),
      solver_(comparer.examiner().toolchain(), comparer.examiner().problem(), module,
              {.variant = variant, .log = log}),
      deep_solver_(comparer.examiner().toolchain(), comparer.examiner().problem(),
                   std::move(module), {.variant = variant, .has_deep_stack = true, .log = log}) {}

Trial CaseRunner::attempt(const kit::Case& entry, std::chrono::nanoseconds time_limit,
                          const sandbox::StopCheck& stop) {
  return attempt(solver_, entry, [&] { return time_limit; }, stop);
}

Trial CaseRunner::attempt(execution::Solver& solver, const kit::Case& entry,
                          const sandbox::CpuLimit& time_limit, const sandbox::StopCheck& stop) {
  Trial trial{solver.call(entry.input, time_limit, stop)};
  trial.verdict = trial.outcome.verdict;
  std::optional<std::string>& output = trial.outcome.output;
  if (!output || comparer_.accepts(entry, *output)) return trial;
  trial.verdict = execution::Verdict::wrong_answer;
  if (!well_formed(*output, comparer_.examiner().problem().signature.answer_type())) {
    trial.verdict = execution::Verdict::runtime_error;
    output.reset();
    solver.restart();
  }
  return trial;
}

Trial CaseRunner::attempt_fairly(const kit::Case& entry, std::size_t index,
                                 const Schedule& schedule) {
  const sandbox::CpuLimit time_limit = [&] { return schedule.time_limit(index); };
  const sandbox::StopCheck stop = stop_check_for(schedule, index);
  const bool was_fresh = fresh();
  Trial trial = attempt(solver_, entry, time_limit, stop);
  // Limits are per case, so memory leaked by earlier cases does not count against this one.
  if (trial.verdict == execution::Verdict::memory_limit && !was_fresh) {
    Trial alone = attempt(solver_, entry, time_limit, stop);
    if (alone.verdict == execution::Verdict::accepted) return alone;
    restart();
  }
  if (trial.outcome.overflowed_stack() && schedule.deserves_deep_stack &&
      schedule.deserves_deep_stack(index)) {
    trial = attempt(deep_solver_, entry, time_limit, stop);
    deep_solver_.restart();
  }
  return trial;
}

/// A batch only passes cases. Whatever fails is a single call, with its own prints and limits.
Trial CaseRunner::attempt_members(std::span<const kit::Case> members, std::size_t index,
                                  const Schedule& schedule) {
  constexpr std::size_t batch_size = 512;
  constexpr int time_limits_in_all = 5;
  const std::chrono::nanoseconds time_limit = comparer_.examiner().problem().time_limit;
  Trial whole;
  std::size_t& passed = whole.members_passed;
  std::chrono::nanoseconds& spent = whole.outcome.cpu_spent;
  std::size_t singly_until = 0;
  std::optional<std::string> wrong_in_batch;
  while (passed < members.size() && (spent < time_limits_in_all * time_limit || wrong_in_batch)) {
    if (passed < singly_until) {
      Trial trial = attempt_fairly(members[passed], index, schedule);
      if (trial.verdict == execution::Verdict::accepted && wrong_in_batch) {
        // An earlier call left something behind.
        trial.verdict = execution::Verdict::wrong_answer;
        trial.outcome.output = wrong_in_batch;
      }
      trial.members_passed = passed;
      if (trial.verdict != execution::Verdict::accepted) return trial;
      spent += trial.outcome.cpu_spent;
      ++passed;
      continue;
    }
    const auto cases = members.subspan(passed, std::min(batch_size, members.size() - passed));
    std::vector<std::string_view> inputs;
    for (const kit::Case& entry : cases) inputs.push_back(entry.input);
    execution::Batch batch =
        solver_.call_each(inputs, time_limit / 8, stop_check_for(schedule, index));
    spent += batch.cpu_spent;
    const std::size_t accepted = comparer_.examiner().count_accepted(cases, batch.items);
    passed += accepted;
    if (batch.items.empty()) singly_until = passed + cases.size();
    if (accepted == batch.items.size()) continue;
    singly_until = passed + 1;
    std::string& output = batch.items[accepted].payload;
    if (well_formed(output, comparer_.examiner().problem().signature.answer_type()))
      wrong_in_batch = std::move(output);
  }
  return whole;
}

void CaseRunner::run(const std::vector<kit::Case>& cases, const Schedule& schedule) {
  for (std::size_t in_order = 0;; ++in_order) {
    const std::size_t index = schedule.next ? schedule.next().value_or(cases.size()) : in_order;
    if (index >= cases.size()) return;
    try {
      const auto members = schedule.members ? schedule.members(index) : std::span<kit::Case>();
      Trial trial = members.empty() ? attempt_fairly(cases[index], index, schedule)
                                    : attempt_members(members, index, schedule);
      if (!schedule.record(index, std::move(trial))) return;
    } catch (const Cancelled&) {
      if (sandbox::interrupt_signal() != 0 || (schedule.stop && schedule.stop())) throw;
    }
  }
}

}  // namespace judge::judging

#include "judging/judging.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::judging {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// A checked run that lasts longer will need the optimised build, and is worth a second core.
/// Like all that depends on the clock here, this changes only when the work is done.
constexpr milliseconds long_checked_run(25);
constexpr milliseconds long_checked_run_on_one_core(300);
constexpr std::size_t kept_print_bytes = 4096;

bool was_stopped_at_a_limit(const Trial& trial) {
  using enum sandbox::Ending;
  const sandbox::Ending ending = trial.outcome.ending;
  return ending == cpu_limit || ending == memory_limit || ending == output_limit;
}

/// Before the challenge cases if a failure ends judging, since those do not decide what is solved.
std::size_t place_of_sweep(const std::vector<kit::Case>& cases, const Options& options) {
  if (options.sweep == nullptr || options.sweep->cases.empty()) return SIZE_MAX;
  if (options.keep_going_until_time_outs > 0) return cases.size();
  return std::ranges::find(cases, kit::Group::challenge, &kit::Case::group) - cases.begin();
}

std::vector<kit::Case> with_gap(std::vector<kit::Case> cases, std::size_t index) {
  if (index <= cases.size()) cases.emplace(cases.begin() + static_cast<std::ptrdiff_t>(index));
  return cases;
}

}  // namespace

Judging::Judging(Submission& submission, const std::vector<kit::Case>& cases,
                 const Options& options)
    : submission_(submission),
      options_(options),
      sweep_index_(place_of_sweep(cases, options)),
      cases_(with_gap(cases, sweep_index_)),
      rule_({.cases = cases_.size(),
             .time_limit = submission.examiner().problem().time_limit,
             .memory_limit_kb = submission.examiner().problem().memory_limit_mb << 10,
             .time_outs_allowed = options.keep_going_until_time_outs,
             .quick = options.quick,
             .last_needs_full_pass = sweep_index_ == cases.size()}) {
  for (Lane& lane : lanes_) {
    lane.trials.resize(cases_.size());
    lane.taken.resize(cases_.size());
  }
}

Report Judging::run() {
  parallel_for(2, 2, [&](std::size_t lane) { run_lane(static_cast<Flavour>(lane)); });
  if (!rule_.is_complete()) throw Fault("The judge lost the result of a case.");
  return finish();
}

bool Judging::caller_stopped() const {
  return sandbox::interrupt_signal() != 0 || (options_.stop && options_.stop());
}

bool Judging::is_over() const {
  return is_abandoned_ || rule_.is_complete();
}

void Judging::run_lane(Flavour flavour) {
  const auto end = [&](bool abandon) {
    const std::scoped_lock lock(mutex_);
    lane_of(flavour).has_ended = true;
    is_abandoned_ = is_abandoned_ || abandon;
    changed_.notify_all();
  };
  try {
    await_turn(flavour);
    run_cases(flavour, [&] { return take_next(flavour); });
    end(false);
    if (flavour == Flavour::optimised) share_checked_cases();
  } catch (const Cancelled&) {
    end(caller_stopped());
    if (caller_stopped()) throw;
  } catch (...) {
    end(true);
    throw;
  }
}

void Judging::await_turn(Flavour flavour) {
  // Where memory is short, only one solution is alive at a time.
  const bool takes_turns = submission_.examiner().toolchain().memory_ceiling_mb() != SIZE_MAX;
  const auto has_come = [&] {
    if (flavour == Flavour::checked) return !takes_turns || lane_of(Flavour::optimised).has_ended;
    if (takes_turns || !(options_.quick || options_.one_core) || !rule_.rests_on_checks())
      return true;
    const auto patience = options_.one_core ? long_checked_run_on_one_core : long_checked_run;
    return checked_start_ && steady_clock::now() > *checked_start_ + patience;
  };
  std::unique_lock lock(mutex_);
  while (!is_over() && !has_come()) changed_.wait_for(lock, long_checked_run / 5);
  if (is_over()) throw Cancelled();
}

std::optional<std::size_t> Judging::take_next(Flavour flavour) {
  const std::scoped_lock lock(mutex_);
  Lane& lane = lane_of(flavour);
  while (lane.next < cases_.size() && lane.taken[lane.next]) ++lane.next;
  if (is_abandoned_ || lane.next == cases_.size() || !rule_.needs(flavour, lane.next))
    return std::nullopt;
  lane.taken[lane.next] = true;
  return lane.next;
}

void Judging::run_cases(Flavour flavour, const std::function<std::optional<std::size_t>()>& next) {
  const bool is_checked = flavour == Flavour::checked;
  Examiner& examiner = submission_.examiner();
  submission_.begin_build(flavour);
  execution::Worker started(examiner.toolchain(), flavour, examiner.problem().signature);
  const toolchain::Build& build = submission_.build(flavour, [&] {
    const std::scoped_lock lock(mutex_);
    return is_over() || caller_stopped();
  });
  if (!build.module) {
    record(flavour, 0, {{.report = build.diagnostics}, Verdict::compile_error});
    return;
  }
  const Stopwatch stopwatch;
  if (const std::scoped_lock lock(mutex_); is_checked && !checked_start_)
    checked_start_ = steady_clock::now();
  CaseRunner runner(submission_.comparer(), build.module);
  runner.adopt(std::move(started));
  runner.run(cases_, {.next = next,
                      .time_limit = [&](std::size_t index) -> std::chrono::nanoseconds {
                        if (!is_checked) return examiner.problem().time_limit;
                        const std::scoped_lock lock(mutex_);
                        return rule_.checked_allowance(index);
                      },
                      .is_wanted =
                          [&](std::size_t index) {
                            const std::scoped_lock lock(mutex_);
                            return !is_abandoned_ && rule_.needs(flavour, index);
                          },
                      .deserves_deep_stack =
                          [&](std::size_t index) { return optimised_build_returns(index); },
                      .members = [&](std::size_t index) { return members_of(flavour, index); },
                      .record =
                          [&](std::size_t index, Trial trial) {
                            record(flavour, index, std::move(trial));
                            return true;
                          },
                      .stop = options_.stop});
  const std::scoped_lock lock(mutex_);
  phases_.link = std::max(phases_.link, build.link_ms);
  (is_checked ? phases_.checked_compile : phases_.optimised_compile) = build.compile_ms;
  double& run_ms = is_checked ? phases_.checked_run : phases_.optimised_run;
  run_ms = std::max(run_ms, stopwatch.elapsed_ms());
}

/// The optimised lane's core takes on the slowest checked cases, if no case can affect another.
void Judging::share_checked_cases() {
  std::vector<std::size_t> slowest_last;
  {
    std::unique_lock lock(mutex_);
    const Lane& lane = lane_of(Flavour::checked);
    if (options_.one_core || core_count() < 2) return;
    while (!lane.has_ended &&
           (!checked_start_ || steady_clock::now() < *checked_start_ + long_checked_run)) {
      changed_.wait_for(lock, long_checked_run / 5);
    }
    if (lane.has_ended || source::keeps_state(submission_.tree())) return;
    for (std::size_t index = lane.next; index < cases_.size(); ++index) {
      if (rule_.optimised(index)) slowest_last.push_back(index);
    }
    std::ranges::sort(slowest_last, {}, [&](auto index) { return rule_.optimised(index)->cpu; });
  }
  run_cases(Flavour::checked, [&]() -> std::optional<std::size_t> {
    const std::scoped_lock lock(mutex_);
    for (; !slowest_last.empty() && !is_abandoned_; slowest_last.pop_back()) {
      const std::size_t index = slowest_last.back();
      if (lane_of(Flavour::checked).taken[index] || !rule_.needs(Flavour::checked, index)) continue;
      lane_of(Flavour::checked).taken[index] = true;
      return index;
    }
    return std::nullopt;
  });
}

/// Waits until that is known.
bool Judging::optimised_build_returns(std::size_t index) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] {
    return is_over() || rule_.optimised(index) || lane_of(Flavour::optimised).has_ended;
  });
  const std::optional<Observation>& seen = rule_.optimised(index);
  return seen && (seen->verdict == Verdict::accepted || seen->verdict == Verdict::wrong_answer);
}

void Judging::record(Flavour flavour, std::size_t index, Trial trial) {
  Sighting sighting;
  if (flavour == Flavour::optimised && was_stopped_at_a_limit(trial)) {
    const sandbox::StopCheck stop = [&] {
      const std::scoped_lock lock(mutex_);
      return is_over() || caller_stopped();
    };
    sighting = watch_run(submission_.examiner(), submission_.tree(stop),
                         case_of(index, trial).input, stop);
  }
  const execution::Outcome& outcome = trial.outcome;
  const Observation seen{.verdict = trial.verdict,
                         .cpu = outcome.cpu_spent,
                         .call_ms = outcome.time_ms,
                         .memory_kb = outcome.memory_kb,
                         .overflowed_stack = outcome.overflowed_stack(),
                         .recursed_endlessly = sighting.endless_call_line != 0};
  const std::scoped_lock lock(mutex_);
  if (is_over()) return;
  if (sighting.depth != 0 || sighting.rounds != 0) sightings_[index] = sighting;
  Lane& lane = lane_of(flavour);
  // Only the first failure is explained, and the answers of all cases would fill the memory.
  const bool is_wrong = seen.verdict == Verdict::wrong_answer;
  if (!options_.keep_answers && (seen.verdict == Verdict::accepted || index > lane.first_wrong)) {
    trial.outcome.output.reset();
    trial.outcome.prints = std::string();
  }
  if (is_wrong) lane.first_wrong = std::min(lane.first_wrong, index);
  lane.trials[index] = std::move(trial);
  rule_.observe(flavour, index, seen);
  for (; options_.on_case && announced_ < rule_.rulings().size(); ++announced_) {
    if (rule_.rulings()[announced_].verdict != Verdict::compile_error &&
        !is_passed_sweep(announced_))
      options_.on_case(result_of(announced_));
  }
  if (!rule_.rests_on_checks() || rule_.is_complete()) changed_.notify_all();
}

std::span<const kit::Case> Judging::members_of(Flavour flavour, std::size_t index) const {
  if (index != sweep_index_) return {};
  const Sweep& sweep = *options_.sweep;
  return {sweep.cases.data(), flavour == Flavour::checked ? sweep.checked : sweep.cases.size()};
}

/// For the sweep, the case that it failed on.
const kit::Case& Judging::case_of(std::size_t index, const Trial& trial) const {
  return index == sweep_index_ ? options_.sweep->cases.at(trial.members_passed) : cases_[index];
}

bool Judging::is_passed_sweep(std::size_t index) const {
  return index == sweep_index_ && rule_.rulings()[index].verdict == Verdict::accepted;
}

CaseResult Judging::result_of(std::size_t index) {
  const Ruling& ruling = rule_.rulings()[index];
  const Trial& trial = lane_of(ruling.witness).trials[index].value();
  const kit::Case& entry = case_of(index, trial);
  const execution::Outcome& outcome = trial.outcome;
  CaseResult result{entry.name, entry.group, ruling.verdict, 0, entry.input, ruling.was_checked};
  if (ruling.verdict != Verdict::runtime_error) result.time_ms = outcome.time_ms;
  if (options_.keep_answers) {
    result.output = outcome.output;
    result.expected = submission_.examiner().expected_text(entry);
    result.prints = outcome.prints.substr(0, kept_print_bytes);
  }
  return result;
}

Report Judging::finish() {
  const std::vector<Ruling>& rulings = rule_.rulings();
  Report report{.total = cases_.size() - (sweep_index_ == SIZE_MAX ? 0 : 1), .phases = phases_};
  const auto trial_of = [&](std::size_t index) -> Trial& {
    return lane_of(rulings[index].witness).trials[index].value();
  };
  if (rulings.back().verdict == Verdict::compile_error) {
    report.verdict = Verdict::compile_error;
    report.diagnostics = trial_of(rulings.size() - 1).outcome.report;
    return report;
  }
  report.upper_bounds = rule_.rests_on_checks();
  report.unguarded_lines = submission_.guards().unguarded_lines;
  report.phases.read = submission_.read_ms();
  for (std::size_t index = 0; index < rulings.size(); ++index) {
    if (index == sweep_index_) {
      report.swept = trial_of(index).members_passed;
      report.sweep_size = options_.sweep->cases.size();
      if (is_passed_sweep(index)) continue;
      ++report.total;
    }
    const CaseResult& result = report.cases.emplace_back(result_of(index));
    if (result.verdict != Verdict::runtime_error) {
      report.time_ms += result.time_ms;
      report.reference_ms += submission_.examiner().reference_ms(result.input);
      report.memory_kb = std::max(report.memory_kb, trial_of(index).outcome.memory_kb);
    }
    if (result.verdict == Verdict::accepted) {
      ++report.passed;
    } else if (!report.failure) {
      report.verdict = result.verdict;
      const kit::Case& entry = case_of(index, trial_of(index));
      report.failure = {entry, std::move(trial_of(index)), sightings_[index]};
      // A process that is killed loses its buffer, and only the checked build writes each line.
      execution::Outcome& shown = report.failure->trial.outcome;
      const std::optional<Trial>& checked = lane_of(Flavour::checked).trials[index];
      if (rulings[index].witness == Flavour::optimised && !shown.output && shown.print_bytes == 0 &&
          checked->members_passed == report.failure->trial.members_passed) {
        shown.prints = checked->outcome.prints;
        shown.print_bytes = checked->outcome.print_bytes;
      }
    }
  }
  return report;
}

}  // namespace judge::judging

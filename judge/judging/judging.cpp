#include "judging/judging.hpp"

#include <algorithm>
#include <ranges>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "judging/explain.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::judging {
namespace {

using std::chrono::nanoseconds;
using toolchain::Flavour;

/// About what it costs to compile the thorough build, which takes over from there.
constexpr nanoseconds checked_budget = std::chrono::milliseconds(600);
/// The sanitizers' slowness must never fail a solution that the optimised build passes.
constexpr int thorough_slowdown = 40;
constexpr double too_short_to_time_ms = 5;
constexpr std::size_t kept_print_bytes = 4096;

bool failed(const std::optional<Trial>& trial) {
  return trial && trial->verdict != Verdict::accepted;
}

bool passed_a_limit(const std::optional<Trial>& trial) {
  return trial &&
         (trial->verdict == Verdict::time_limit || trial->verdict == Verdict::memory_limit ||
          trial->verdict == Verdict::output_limit);
}

void lower(std::atomic<std::size_t>& end, std::size_t to) {
  end = std::min(end.load(), to);
}

}  // namespace

Judging::Judging(Submission& submission, const std::vector<kit::Case>& cases,
                 const Options& options)
    : submission_(submission),
      cases_(cases),
      options_(options),
      sanitized_(cases.size()),
      optimised_(cases.size()) {}

Report Judging::run() {
  report_.total = cases_.size();
  if (options_.quick) {
    run_lane(Flavour::checked);
    report_.upper_bounds = checked_build_sufficed();
    if (!report_.upper_bounds) run_lane(Flavour::optimised);
  } else {
    parallel_for(2, options_.one_core ? 1 : 2, [&](std::size_t lane) {
      run_lane(lane == 0 ? Flavour::optimised : Flavour::checked);
    });
  }
  if (needs_thorough_build()) run_lane(Flavour::thorough);

  if (diagnostics_) {
    report_.verdict = Verdict::compile_error;
    report_.compile_error = explain_compile_error(submission_, *diagnostics_);
    return std::move(report_);
  }
  while (report_.cases.size() < sanitized_.end) settle_next_case();
  if (first_failure_) {
    Trial& trial = *decisive_trial(*first_failure_);
    report_.verdict = trial.verdict;
    report_.failure =
        explain_failure(submission_, cases_[*first_failure_], std::move(trial), report_.cases);
  }
  return std::move(report_);
}

bool Judging::caller_stopped() const {
  return sandbox::interrupt_signal() != 0 || (options_.stop && options_.stop());
}

void Judging::run_lane(Flavour flavour) {
  Lane& lane = flavour == Flavour::optimised ? optimised_ : sanitized_;
  Examiner& examiner = submission_.examiner();
  try {
    if (lane.end == 0) return;
    Stopwatch stopwatch;
    const toolchain::Build& build =
        submission_.build(flavour, [&] { return lane.end == 0 || caller_stopped(); });
    const double build_ms = stopwatch.lap_ms();
    if (build.module) {
      execution::Solver solver(examiner.toolchain(), examiner.problem(), build.module);
      run_cases(flavour, lane, solver);
    }
    const std::scoped_lock lock(mutex_);
    if (!build.module) {
      if (!diagnostics_) diagnostics_ = build.diagnostics;
      stop_at(0);
    }
    Phases& phases = report_.phases;
    phases.link = std::max(phases.link, build.link_ms);
    if (flavour == Flavour::thorough) {
      phases.thorough = build_ms + stopwatch.elapsed_ms();
    } else {
      const bool checked = flavour == Flavour::checked;
      (checked ? phases.checked_compile : phases.optimised_compile) = build.compile_ms;
      (checked ? phases.checked_run : phases.optimised_run) = stopwatch.elapsed_ms();
    }
  } catch (const Cancelled&) {
    if (caller_stopped()) throw;
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    stop_at(0);
    throw;
  }
}

void Judging::run_cases(Flavour flavour, Lane& lane, execution::Solver& solver) {
  const nanoseconds case_limit = submission_.examiner().problem().time_limit;
  nanoseconds limit = flavour == Flavour::checked    ? checked_budget
                      : flavour == Flavour::thorough ? thorough_slowdown * case_limit
                                                     : case_limit;
  const sandbox::StopCheck stop = [&] { return lane.next >= lane.end || caller_stopped(); };
  while (lane.next < lane.end) {
    if (fails_whatever_is_found(flavour, lane.next)) {
      ++lane.next;
      continue;
    }
    const bool alone = solver.fresh();
    Trial trial = submission_.attempt(solver, cases_[lane.next], limit, stop);
    if (flavour == Flavour::checked && trial.outcome.ending == sandbox::Ending::cpu_limit) return;
    const nanoseconds spent = trial.outcome.cpu_spent;
    if (trial.verdict != Verdict::accepted && !alone &&
        (!lane.has_failed || trial.verdict == Verdict::memory_limit)) {
      retry_alone(trial, solver, lane.next, limit, stop);
    }
    if (flavour == Flavour::checked) limit -= spent;
    record(lane, std::move(trial));
  }
}

bool Judging::fails_whatever_is_found(Flavour flavour, std::size_t index) const {
  const auto& trials = optimised_.trials;
  if (flavour == Flavour::thorough && passed_a_limit(trials[index])) return true;
  // On one core the optimised build has finished. Only the first failure needs its exact cause.
  return options_.one_core && flavour != Flavour::optimised && failed(trials[index]) &&
         std::ranges::any_of(trials | std::views::take(index), failed);
}

void Judging::retry_alone(Trial& trial, execution::Solver& solver, std::size_t index,
                          nanoseconds time_limit, const sandbox::StopCheck& stop) {
  solver.restart();
  // Only a clear pass tells leaked state from a case that is merely close to the limit.
  const bool timed_out = trial.outcome.ending == sandbox::Ending::cpu_limit;
  if (trial.outcome.ending == sandbox::Ending::idle_limit) return;
  Trial again = submission_.attempt(solver, cases_[index], time_limit / (timed_out ? 8 : 1), stop);
  if (again.verdict != Verdict::accepted) return;
  // Limits are per case, so memory leaked by earlier cases does not count against this one.
  if (trial.verdict == Verdict::memory_limit) {
    trial = std::move(again);
  } else {
    trial.passes_alone = true;
  }
}

void Judging::stop_at(std::size_t end) {
  lower(sanitized_.end, end);
  lower(optimised_.end, end);
}

void Judging::record(Lane& lane, Trial trial) {
  const std::scoped_lock lock(mutex_);
  const std::size_t index = lane.next++;
  const Verdict verdict = trial.verdict;
  if (verdict == Verdict::compile_error) {
    diagnostics_ = trial.outcome.report;
    stop_at(0);
    return;
  }
  // Only the first failure is explained, and the answers of all cases would fill the memory.
  if (!options_.keep_answers && (verdict == Verdict::accepted || lane.has_failed)) {
    trial.outcome.output.reset();
    trial.outcome.prints = std::string();
    trial.outcome.report = std::string();
  }
  lane.trials[index] = std::move(trial);
  if (verdict != Verdict::accepted) {
    lane.has_failed = true;
    if (verdict == Verdict::time_limit || verdict == Verdict::output_limit) ++lane.time_outs;
    if (lane.time_outs >= options_.keep_going_until_time_outs) stop_at(index + 1);
    // Undefined behaviour may well hang the optimised build, whose result no longer matters.
    if (&lane == &sanitized_ && verdict == Verdict::runtime_error && sanitized_.end == index + 1) {
      lower(optimised_.end, index);
    }
  }
  while (report_.cases.size() <
         std::min({sanitized_.next, optimised_.next, sanitized_.end.load()})) {
    settle_next_case();
  }
}

bool Judging::checked_build_sufficed() const {
  double time_ms = 0;
  for (const auto& trial : sanitized_.trials) {
    if (trial && trial->verdict != Verdict::runtime_error) time_ms += trial->outcome.time_ms;
  }
  return sanitized_.next >= sanitized_.end && time_ms < too_short_to_time_ms;
}

bool Judging::needs_thorough_build() const {
  if (sanitized_.next >= sanitized_.end) return false;
  // Unless each case counts, a file that has passed a limit is rejected without a longer wait.
  const bool each_case_counts = options_.keep_going_until_time_outs > 0 && !options_.quick;
  return each_case_counts || !passed_a_limit(optimised_.trials[sanitized_.end - 1]);
}

Trial* Judging::decisive_trial(std::size_t index) {
  std::optional<Trial>& sanitized = sanitized_.trials[index];
  std::optional<Trial>& optimised = optimised_.trials[index];
  if (sanitized && (!optimised || sanitized->verdict == Verdict::runtime_error)) return &*sanitized;
  if (!optimised) throw Fault("The judge lost the result of a case.");
  if (sanitized && failed(sanitized) != failed(optimised)) {
    Trial& failing = failed(sanitized) ? *sanitized : *optimised;
    failing.builds_disagree = failing.verdict == Verdict::wrong_answer;
    return &failing;
  }
  return &*optimised;
}

void Judging::settle_next_case() {
  const std::size_t index = report_.cases.size();
  const kit::Case& entry = cases_[index];
  const Trial& trial = *decisive_trial(index);
  CaseResult result{entry.name, entry.group, trial.verdict, 0, entry.input};
  if (trial.verdict != Verdict::runtime_error) {
    const auto& optimised = optimised_.trials[index];
    const execution::Outcome& measured = optimised ? optimised->outcome : trial.outcome;
    result.time_ms = measured.time_ms;
    report_.time_ms += measured.time_ms;
    report_.reference_ms += submission_.examiner().reference_ms(entry.input);
    report_.memory_kb = std::max(report_.memory_kb, measured.memory_kb);
  }
  if (options_.keep_answers) {
    result.output = trial.outcome.output;
    result.expected = submission_.examiner().expected_text(entry);
    result.prints = trial.outcome.prints.substr(0, kept_print_bytes);
  }
  if (trial.verdict == Verdict::accepted) {
    ++report_.passed;
  } else if (!first_failure_) {
    first_failure_ = index;
  }
  if (options_.on_case) options_.on_case(result);
  report_.cases.push_back(std::move(result));
}

}  // namespace judge::judging

#pragma once

#include <mutex>
#include <set>

#include "judging/examiner.hpp"

namespace judge::judging {

/// One call, with its answer judged.
struct Trial {
  execution::Outcome outcome;
  execution::Verdict verdict = execution::Verdict::accepted;
  /// Of a case that stands for many. If it failed, this is the trial of the next of them.
  std::size_t members_passed = 0;
};

/// Compares answers. Both builds of a file give the same bytes, and knowing a long answer again is
/// far quicker than comparing it. Safe to use from several threads.
class Comparer {
 public:
  explicit Comparer(Examiner& examiner) : examiner_(examiner) {}

  Examiner& examiner() const { return examiner_; }
  bool accepts(const kit::Case& entry, std::string_view output);

 private:
  Examiner& examiner_;
  std::mutex mutex_;
  std::set<std::string> accepted_;  ///< Fingerprints of long answers, each with its input.
};

/// Steers `CaseRunner::run`. Each function but the first is given the index of a case.
struct Schedule {
  /// Nothing ends the loop. If it is not set, the cases come in order.
  std::function<std::optional<std::size_t>()> next;
  /// Asked again while the case runs, and may have fallen.
  std::function<std::chrono::nanoseconds(std::size_t)> time_limit;
  /// Optional. If it turns false, the case is dropped unfinished.
  std::function<bool(std::size_t)> is_wanted;
  /// Optional. Asked when the stack has overflowed.
  std::function<bool(std::size_t)> deserves_deep_stack;
  /// Optional. The many small cases that this one stands for, if any. They are run in batches,
  /// until one fails or they have taken several time limits together.
  std::function<std::span<const kit::Case>(std::size_t)> members;
  /// False ends the loop.
  std::function<bool(std::size_t, Trial)> record;
  /// Optional. If it returns true, the loop throws Cancelled.
  sandbox::StopCheck stop;
};

/// Tries one build on cases, all in one process for as long as that survives.
class CaseRunner {
 public:
  /// `variant` and `log` are as in `execution::Setup`.
  CaseRunner(Comparer& comparer, std::shared_ptr<const toolchain::Module> module, int variant = 0,
             int log = -1);

  /// The one loop over cases, for every command.
  void run(const std::vector<kit::Case>& cases, const Schedule& schedule);

  Trial attempt(const kit::Case& entry, std::chrono::nanoseconds time_limit,
                const sandbox::StopCheck& stop = {});

  /// True if the next case will be the first of its process.
  bool fresh() const { return solver_.fresh(); }
  void restart() { solver_.restart(); }
  void adopt(execution::Worker started) { solver_.adopt(std::move(started)); }

 private:
  Trial attempt(execution::Solver& solver, const kit::Case& entry,
                const sandbox::CpuLimit& time_limit, const sandbox::StopCheck& stop);
  Trial attempt_fairly(const kit::Case& entry, std::size_t index, const Schedule& schedule);
  Trial attempt_members(std::span<const kit::Case> members, std::size_t index,
                        const Schedule& schedule);

  Comparer& comparer_;
  execution::Solver solver_;
  execution::Solver deep_solver_;
};

}  // namespace judge::judging

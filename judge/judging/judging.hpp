#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "judging/submission.hpp"

namespace judge::judging {

/// One pass of a submission over some cases. A sanitized and an optimised lane run side by side,
/// and the earliest failing case decides, so the verdict does not depend on which lane is ahead.
class Judging {
 public:
  Judging(Submission& submission, const std::vector<kit::Case>& cases, const Options& options);

  Report run();

 private:
  struct Lane {
    explicit Lane(std::size_t count) : trials(count), end(count) {}

    std::vector<std::optional<Trial>> trials;
    std::atomic<std::size_t> end;  ///< Cases from here on no longer matter.
    std::size_t next = 0;
    int time_outs = 0;
    bool has_failed = false;
  };

  void run_lane(toolchain::Flavour flavour);
  void run_cases(toolchain::Flavour flavour, Lane& lane, execution::Solver& solver);
  bool fails_whatever_is_found(toolchain::Flavour flavour, std::size_t index) const;
  void retry_alone(Trial& trial, execution::Solver& solver, std::size_t index,
                   std::chrono::nanoseconds time_limit, const sandbox::StopCheck& stop);
  void record(Lane& lane, Trial trial);
  void stop_at(std::size_t end);
  bool checked_build_sufficed() const;
  bool needs_thorough_build() const;
  Trial* decisive_trial(std::size_t index);
  void settle_next_case();
  bool caller_stopped() const;

  Submission& submission_;
  const std::vector<kit::Case>& cases_;
  const Options& options_;
  std::mutex mutex_;
  Lane sanitized_;
  Lane optimised_;
  std::optional<std::string> diagnostics_;
  std::optional<std::size_t> first_failure_;
  Report report_;
};

}  // namespace judge::judging

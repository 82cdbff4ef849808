#pragma once

#include <condition_variable>
#include <mutex>

#include "judging/submission.hpp"

namespace judge::judging {

/// One pass of a submission over some cases. It runs the two builds side by side for as long as the
/// rule needs their observations, and decides nothing itself.
class Judging {
 public:
  Judging(Submission& submission, const std::vector<kit::Case>& cases, const Options& options);

  Report run();

 private:
  struct Lane {
    std::vector<std::optional<Trial>> trials;
    std::vector<bool> taken;
    std::size_t next = 0;
    std::size_t first_wrong = SIZE_MAX;
    bool has_ended = false;
  };

  Lane& lane_of(Flavour flavour) { return lanes_.at(static_cast<std::size_t>(flavour)); }

  void run_lane(Flavour flavour);
  void await_turn(Flavour flavour);
  void run_cases(Flavour flavour, const std::function<std::optional<std::size_t>()>& next);
  std::optional<std::size_t> take_next(Flavour flavour);
  void share_checked_cases();
  bool optimised_build_returns(std::size_t index);
  void record(Flavour flavour, std::size_t index, Trial trial);
  bool is_over() const;
  bool caller_stopped() const;
  std::span<const kit::Case> members_of(Flavour flavour, std::size_t index) const;
  const kit::Case& case_of(std::size_t index, const Trial& trial) const;
  bool is_passed_sweep(std::size_t index) const;
  CaseResult result_of(std::size_t index);
  Report finish();

  Submission& submission_;
  const Options& options_;
  std::size_t sweep_index_;       ///< SIZE_MAX without a sweep.
  std::vector<kit::Case> cases_;  ///< With an empty one in the place of the sweep.

  std::mutex mutex_;
  std::condition_variable changed_;
  Rule rule_;
  std::array<Lane, 2> lanes_;
  std::map<std::size_t, Sighting> sightings_;
  std::optional<std::chrono::steady_clock::time_point> checked_start_;
  std::size_t announced_ = 0;
  bool is_abandoned_ = false;
  Phases phases_;
};

}  // namespace judge::judging

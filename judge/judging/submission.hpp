#pragma once

#include <array>
#include <future>
#include <thread>

#include "judging/report.hpp"
#include "judging/sweep.hpp"
#include "source/guards.hpp"
#include "source/source.hpp"

namespace judge::judging {

struct Options {
  /// Go on after a failed case, until this many have run out of time. 0 stops at any failure.
  int keep_going_until_time_outs = 0;
  /// Skip the optimised build if the checked one finishes at once.
  bool quick = false;
  /// Fill in the output, the expected answer and the prints of every case.
  bool keep_answers = false;
  /// Do no work that may turn out needless, as when each core has a submission.
  bool one_core = false;
  /// Optional. It runs once the sample and hidden cases have passed.
  const Sweep* sweep = nullptr;
  /// If it returns true, judging throws Cancelled.
  sandbox::StopCheck stop;
  /// Called in order as each case is settled, from any thread, one call at a time.
  std::function<void(const CaseResult&)> on_case;
};

/// One solution to one problem. Its tree and each build are made when first needed, and kept. Safe
/// to use from several threads.
class Submission {
 public:
  Submission(Examiner& examiner, source::Source source)
      : comparer_(examiner), source_(std::move(source)) {}

  Examiner& examiner() const { return comparer_.examiner(); }
  Comparer& comparer() { return comparer_; }
  const source::Source& source() const { return source_; }

  /// Runs the cases under the checks, and optimised under the limits, as far as `Rule` needs.
  Report judge(const std::vector<kit::Case>& cases, const Options& options = {});

  const source::Tree& tree(const sandbox::StopCheck& stop = {});

  /// Returns at once.
  void begin_build(Flavour flavour);

  /// A caller that is stopped leaves the build going, for whoever asks next.
  const toolchain::Build& build(Flavour flavour, const sandbox::StopCheck& stop = {});

  /// Those that the checked build has.
  const source::Guards& guards(const sandbox::StopCheck& stop = {});

  /// Known once there is a checked build.
  double read_ms() const { return read_ms_; }

 private:
  toolchain::Build make_build(Flavour flavour, const sandbox::StopCheck& stop);

  Comparer comparer_;
  source::Source source_;
  std::mutex tree_mutex_;
  std::optional<source::Tree> tree_;
  toolchain::Reading reading_;
  double read_ms_ = 0;
  source::Guards guards_;
  std::mutex builds_mutex_;
  std::array<std::shared_future<toolchain::Build>, 2> builds_;
  std::array<std::jthread, 2> builders_;  ///< Last, so that they are stopped first.
};

}  // namespace judge::judging

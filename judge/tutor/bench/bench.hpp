#pragma once

#include "judging/submission.hpp"
#include "sandbox/shared_file.hpp"
#include "tutor/bench/switches.hpp"
#include "tutor/probe/panel.hpp"

namespace judge::tutor {

using judge_bench_::Ending;

/// How to make one call.
struct Experiment {
  const Repair* repair = nullptr;
  const Repair* second = nullptr;
  long fuel = 0;
  long first_visit = 0;
  long shown_visit = 0;
  /// Runs just before, so that what it leaves in globals is still there.
  const kit::Case* earlier = nullptr;
};

struct Run {
  Ending ending = Ending::died;
  bool passed = false;
  std::optional<std::string> output;
  long steps = 0;
  long visits = 0;
};

/// One checked module that holds a file and many repairs of it. It measures work in steps, never by
/// the clock, so the same experiments always have the same results.
class Bench {
 public:
  /// Leaves out the repairs that do not compile. `shown` is as for `switch_edits`.
  Bench(judging::Comparer& comparer, const Tree& tree, std::vector<const Repair*> repairs,
        sandbox::StopCheck stop, const std::vector<std::string>* shown = nullptr);

  bool is_built() const { return runner_.has_value(); }
  bool has(const Repair& repair) const { return switches_.contains(&repair); }

  Run run(const kit::Case& entry, const Experiment& experiment);

  /// Of the last run: how often each statement ran, and the values that were noted.
  std::vector<unsigned> counts() const;
  std::vector<std::string> shown_values() const;

  /// All that it has done, in steps. Calls and new processes count too.
  long work() const { return work_; }

 private:
  Run call(const kit::Case& entry, const judge_bench_::Orders& orders);
  judge_bench_::Readings readings() const;

  std::size_t statement_count_;
  sandbox::StopCheck stop_;
  Switches switches_;
  bool needs_new_processes_ = false;
  long work_ = 0;
  sandbox::SharedFile panel_{sizeof(judge_bench_::Panel)};
  std::optional<judging::CaseRunner> runner_;
};

}  // namespace judge::tutor

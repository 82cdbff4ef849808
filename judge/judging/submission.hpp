#pragma once

#include <array>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "judging/examiner.hpp"
#include "judging/report.hpp"

namespace judge::judging {

struct Options {
  /// Go on after a failed case, until this many have run out of time. 0 stops at any failure.
  int keep_going_until_time_outs = 0;
  /// Skip the optimised build if the checked one finishes at once.
  bool quick = false;
  /// Fill in the output, the expected answer and the prints of every case.
  bool keep_answers = false;
  /// Make and run the two builds one after the other, as when each core has a submission.
  bool one_core = false;
  /// If it returns true, judging throws Cancelled.
  sandbox::StopCheck stop;
  /// Called in order as each case is settled, from any thread, one call at a time.
  std::function<void(const CaseResult&)> on_case;
};

/// One call, with its answer judged.
struct Trial {
  execution::Outcome outcome;
  Verdict verdict = Verdict::accepted;
  bool passes_alone = false;
  bool builds_disagree = false;
};

/// One solution to one problem. Each build is made when first needed, and kept.
class Submission {
 public:
  Submission(Examiner& examiner, source::Source source)
      : examiner_(examiner), source_(std::move(source)) {}

  Examiner& examiner() const { return examiner_; }
  const source::Source& source() const { return source_; }

  /// Every case runs twice: under the sanitizers, and optimised under the limits.
  Report judge(const std::vector<kit::Case>& cases, const Options& options = {});

  /// Two threads may ask for different flavours at once.
  const toolchain::Build& build(toolchain::Flavour flavour, const sandbox::StopCheck& stop = {});

  Trial attempt(execution::Solver& solver, const kit::Case& entry,
                std::chrono::nanoseconds time_limit, const sandbox::StopCheck& stop = {});

 private:
  bool accepts(const kit::Case& entry, std::string_view output);

  Examiner& examiner_;
  source::Source source_;
  std::array<std::optional<toolchain::Build>, 3> builds_;
  std::mutex accepted_mutex_;
  std::set<std::string> accepted_;  ///< Fingerprints of long answers, each with its input.
};

}  // namespace judge::judging

#pragma once

#include "judging/examiner.hpp"
#include "source/tree.hpp"

namespace judge::search {

/// Runs a copy of a solution that counts its steps and notes what is new in its coverage. Steps,
/// unlike times, are the same on every machine.
class Gauge {
 public:
  /// If the copy does not compile, the file runs as it is, and its notes are empty.
  Gauge(judging::Examiner& examiner, const source::Tree& tree, int most_steps,
        const sandbox::StopCheck& stop = {});

  static Gauge of_reference(judging::Examiner& examiner, int most_steps);

  /// False if the file itself does not compile.
  bool works() const { return solver_.has_value(); }

  /// Of the first inputs, as far as one on which the process crashes or hangs. That one's message
  /// is `unsupported`, and that of one which ran out of steps is `refused`.
  std::vector<execution::BatchItem> read(std::span<const std::string_view> inputs,
                                         const sandbox::StopCheck& stop = {});

 private:
  std::chrono::nanoseconds time_limit_;
  std::optional<execution::Solver> solver_;
};

}  // namespace judge::search

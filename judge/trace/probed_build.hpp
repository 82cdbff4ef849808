#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "judging/submission.hpp"
#include "trace/instrument.hpp"
#include "trace/probe/log_format.hpp"

namespace judge::trace {

struct ProbedRun {
  execution::Outcome outcome;
  judge_probe_::Totals totals{};
  std::string records;
};

/// An instrumented build of a submission.
class ProbedBuild {
 public:
  /// If the copy does not compile with this much detail, less is tried. Throws InputError if the
  /// file compiles and no copy of it does.
  ProbedBuild(judging::Submission& submission, Detail detail, toolchain::Flavour flavour,
              const sandbox::StopCheck& stop);

  /// Empty if the learner's file compiles.
  const std::string& compile_error() const { return compile_error_; }
  const Program& program() const { return program_; }
  Detail detail() const { return detail_; }

  /// Each run has a process of its own.
  ProbedRun run(const std::string& input, std::chrono::nanoseconds time_limit,
                const sandbox::StopCheck& stop) const;

 private:
  judging::Examiner& examiner_;
  Detail detail_;
  Program program_;
  std::shared_ptr<const toolchain::Module> module_;
  std::string compile_error_;
};

}  // namespace judge::trace

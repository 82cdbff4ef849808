#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judging/examiner.hpp"
#include "source/source.hpp"

namespace judge::authoring {

/// A solution that may be wrong: a mutant, or someone's submission.
struct Suspect {
  source::Source source;  ///< Compiles by itself. Its name says what it is.
  std::shared_ptr<const toolchain::Module> module;
  /// Set if the module holds many mutants, and takes the number of one as a last argument.
  std::optional<int> number;
};

/// The solution itself, then its mutants. Nearly all share one sanitized module, since compiling
/// each would cost far more than running it. Throws Fault if the solution does not compile.
std::vector<Suspect> make_mutants(judging::Examiner& examiner, const source::Source& solution);

/// Runs a suspect on one case after another, in a process of its own.
class Probe {
 public:
  enum class Result : std::uint8_t { passes, fails, too_slow };

  Probe(judging::Examiner& examiner, const Suspect& suspect);

  Result attempt(const kit::Case& entry, std::chrono::nanoseconds time_limit);

  /// Of the last attempt.
  std::chrono::nanoseconds cpu_spent() const { return cpu_spent_; }

 private:
  judging::Examiner& examiner_;
  std::optional<int> number_;
  kit::Problem problem_;
  execution::Solver solver_;
  std::chrono::nanoseconds cpu_spent_{};
};

}  // namespace judge::authoring

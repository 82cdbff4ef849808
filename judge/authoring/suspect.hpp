#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grading/examiner.hpp"
#include "grading/source.hpp"

namespace judge::authoring {

/// A solution that may be wrong: a mutant, or someone's submission.
struct Suspect {
  grading::Source source;  ///< Compiles by itself. Its name says what it is.
  std::shared_ptr<const toolchain::Module> module;
  /// Set if the module holds many mutants, and takes the number of one as a last argument.
  std::optional<int> number;
};

/// The solution itself, then its mutants. Nearly all share one sanitized module, since compiling
/// each would cost far more than running it. Throws Fault if the solution does not compile.
std::vector<Suspect> make_mutants(grading::Examiner& examiner, const grading::Source& solution);

/// Runs a suspect on one case after another, in a process of its own.
class Probe {
 public:
  enum class Result : std::uint8_t { passes, fails, too_slow };

  Probe(grading::Examiner& examiner, const Suspect& suspect);

  Result attempt(const kit::Case& entry, std::chrono::nanoseconds time_limit);

  /// Of the last attempt.
  std::chrono::nanoseconds cpu_spent() const { return cpu_spent_; }

 private:
  grading::Examiner& examiner_;
  std::optional<int> number_;
  kit::Problem problem_;
  grading::Solver solver_;
  std::chrono::nanoseconds cpu_spent_{};
};

}  // namespace judge::authoring

#pragma once

#include <chrono>

#include "judging/case_loop.hpp"

// Looking for a case that a suspect fails. What is found here is a lead, and no verdict.
namespace judge::authoring {

/// Enough for any small input under the sanitizers, and little to lose on an endless loop.
constexpr std::chrono::nanoseconds short_limit = std::chrono::milliseconds(25);

enum class Showing : std::uint8_t { passes, fails, too_slow };

Showing showing_of(const judging::Trial& trial);

/// A time limit for each of some cases. One without a limit is left out.
using TimeLimits = std::vector<std::optional<std::chrono::nanoseconds>>;

/// Limits, relative to its own time, for the cases that the original of some mutants passes within
/// `limit` each, until `budget` is spent. Throws Fault if the original is wrong.
TimeLimits time_cases(judging::Examiner& examiner, judging::CaseRunner& original,
                      const std::vector<kit::Case>& cases, std::chrono::nanoseconds limit,
                      std::chrono::nanoseconds budget);

struct Scan {
  const kit::Case* failed = nullptr;    ///< The first with a wrong answer or a crash.
  const kit::Case* too_slow = nullptr;  ///< The shortest of those on which time ran out.
};

/// Stops at a failure, or once time has run out `time_outs` times.
Scan scan(judging::CaseRunner& suspect, const std::vector<kit::Case>& cases,
          const TimeLimits& limits, int time_outs);

/// A valid input as simple as can be found, on which the suspect still does this.
kit::Case simplest(judging::Examiner& examiner, judging::CaseRunner& suspect,
                   const kit::Case& entry, Showing showing);

}  // namespace judge::authoring

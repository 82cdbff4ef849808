#pragma once

#include <chrono>
#include <vector>

#include "authoring/suspect.hpp"

// Looking for a case that a suspect fails.
namespace judge::authoring {

/// Enough for any small input under the sanitizers, and little to lose on an endless loop.
constexpr std::chrono::nanoseconds short_limit = std::chrono::milliseconds(25);

struct TimedCase {
  const kit::Case* entry;
  std::chrono::nanoseconds limit;
};

/// The cases that the original of some mutants passes within `limit` each, until `budget` is spent.
/// Each gets a limit relative to the original's time. Throws Fault if the original is wrong.
std::vector<TimedCase> time_cases(judging::Examiner& examiner, const Suspect& original,
                                  const std::vector<kit::Case>& cases,
                                  std::chrono::nanoseconds limit, std::chrono::nanoseconds budget);

struct Scan {
  const kit::Case* failed = nullptr;    ///< The first with a wrong answer or a crash.
  const kit::Case* too_slow = nullptr;  ///< The shortest of those on which time ran out.
};

/// Stops at a failure, or once time has run out `time_outs` times.
Scan scan(Probe& probe, const std::vector<TimedCase>& cases, int time_outs);

/// A valid input as simple as can be found, on which the suspect still has this result.
kit::Case simplest(judging::Examiner& examiner, Probe& probe, kit::Case entry,
                   Probe::Result result);

}  // namespace judge::authoring

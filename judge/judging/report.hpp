#pragma once

#include <set>

#include "judging/case_loop.hpp"
#include "judging/rule.hpp"
#include "judging/sighting.hpp"

// What judging found. It holds no words: the module explain finds those.
namespace judge::judging {

struct CaseResult {
  std::string name;
  kit::Group group = kit::Group::custom;
  Verdict verdict = Verdict::accepted;
  double time_ms = 0;
  std::string input;
  bool was_checked = true;  ///< False if it passed although the checked build could not finish.
  // Kept only on request, since they can be large.
  std::optional<std::string> output;
  std::string expected;
  std::string prints;
};

struct Failure {
  kit::Case entry;
  Trial trial;  ///< Of the build that shows it.
  Sighting sighting;
};

/// Wall time, in milliseconds, by phase.
struct Phases {
  double read = 0;
  double checked_compile = 0;
  double optimised_compile = 0;
  double link = 0;
  double checked_run = 0;
  double optimised_run = 0;
};

struct Report {
  Verdict verdict = Verdict::accepted;
  std::size_t passed = 0;
  std::size_t total = 0;
  /// The inputs of the sweep that passed, and that it has. One that fails counts as a further case.
  std::size_t swept = 0;
  std::size_t sweep_size = 0;
  double time_ms = 0;  ///< The calls alone, added up.
  double reference_ms = 0;
  std::size_t memory_kb = 0;
  /// The optimised build had no say, so time and memory are those of the heavier checked one.
  bool upper_bounds = false;
  Phases phases;
  std::vector<CaseResult> cases;   ///< Those that were judged, in order.
  std::optional<Failure> failure;  ///< The first failed case.
  std::string diagnostics;         ///< Of a compile error; empty if it exhausted the compiler.
  std::set<int> unguarded_lines;   ///< Only the sanitizers checked these.

  double compile_ms() const { return std::max(phases.checked_compile, phases.optimised_compile); }
};

}  // namespace judge::judging

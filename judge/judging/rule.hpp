#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "execution/verdict.hpp"
#include "toolchain/flavour.hpp"

namespace judge::judging {

using execution::Verdict;
using toolchain::Flavour;

/// What one build did on one case. A build that could not be made is a compile error on the first.
struct Observation {
  Verdict verdict = Verdict::accepted;
  std::chrono::nanoseconds cpu{};
  double call_ms = 0;
  std::size_t memory_kb = 0;
  bool overflowed_stack = false;
  bool recursed_endlessly = false;  ///< It passed a limit while its calls were still going deeper.
};

struct Terms {
  std::size_t cases = 0;
  std::chrono::nanoseconds time_limit{};
  std::size_t memory_limit_kb = 0;
  /// Go on after a failed case, until this many have run out of time. 0 stops at any failure.
  int time_outs_allowed = 0;
  /// The checked build alone may accept, if it is too quick to be worth timing.
  bool quick = false;
  /// The last case is ruled on only if all the others pass.
  bool last_needs_full_pass = false;
};

struct Ruling {
  Verdict verdict = Verdict::accepted;
  Flavour witness = Flavour::optimised;  ///< The build that shows it.
  bool was_checked = true;  ///< False if it passed although the checked build could not finish.

  bool operator==(const Ruling&) const = default;
};

/// The one rule of every verdict. It knows no processes and no clock, and its result does not
/// depend on the order of the observations. docs/judging.md states it in words.
class Rule {
 public:
  explicit Rule(const Terms& terms);

  void observe(Flavour build, std::size_t index, const Observation& seen);

  /// Of the first cases. A verdict in it never changes; a witness may, until it is complete.
  const std::vector<Ruling>& rulings() const { return rulings_; }
  bool is_complete() const { return rulings_.size() >= end_; }

  /// True while, or if, the optimised build has no say.
  bool rests_on_checks() const { return basis_ != Basis::both_builds; }

  /// Whether this observation is still to be made, and could matter.
  bool needs(Flavour build, std::size_t index) const;

  /// The processor time within which what the checked build does counts. It can only fall.
  std::chrono::nanoseconds checked_allowance(std::size_t index) const;

  const std::optional<Observation>& optimised(std::size_t index) const { return optimised_[index]; }

 private:
  enum class Basis : std::uint8_t { open, checks_alone, both_builds };

  std::size_t cases_after_a_failure() const;
  void choose_basis();
  bool is_conclusive(const Observation& checked) const;
  bool settles_alone(std::size_t index) const;
  std::optional<Ruling> by_both_builds(std::size_t index) const;
  void add(const Ruling& ruling);

  Terms terms_;
  std::vector<std::optional<Observation>> checked_;
  std::vector<std::optional<Observation>> optimised_;
  std::vector<Ruling> rulings_;
  std::size_t end_;  ///< No case from here on is ruled on.
  std::size_t optimised_end_;
  int time_outs_ = 0;
  int optimised_time_outs_ = 0;

  Basis basis_ = Basis::open;
  std::size_t conclusive_ = 0;  ///< The first cases that the checked build ran within the limits.
  bool checked_failed_ = false;
  double checked_ms_ = 0;
};

}  // namespace judge::judging

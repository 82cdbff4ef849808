#include "judging/rule.hpp"

namespace judge::judging {
namespace {

using std::chrono::nanoseconds;

/// Within this part of the time limit, the checked build proves that the limit is kept.
constexpr int share_of_limit = 4;
/// Unoptimised code under the sanitizers has been seen to be up to a hundred times slower.
constexpr int slowdown_allowed = 300;
/// The optimiser may also remove a loop whole, and then its time says nothing.
constexpr int limits_allowed = 30;
constexpr double too_short_to_time_ms = 5;

bool passed_a_limit(const Observation& seen) {
  return seen.verdict == Verdict::time_limit || seen.verdict == Verdict::memory_limit ||
         seen.verdict == Verdict::output_limit;
}

/// Such a case takes long, and so would those after it.
bool is_time_out(const Observation& seen) {
  return seen.verdict == Verdict::time_limit || seen.verdict == Verdict::output_limit ||
         seen.recursed_endlessly;
}

/// The time, the memory and the stack that the checks use are not the solution's.
bool ran_out(const Observation& checked) {
  return passed_a_limit(checked) || checked.overflowed_stack;
}

bool found_a_fault(const Observation& checked) {
  return checked.verdict == Verdict::compile_error ||
         (checked.verdict == Verdict::runtime_error && !checked.overflowed_stack);
}

}  // namespace

Rule::Rule(const Terms& terms)
    : terms_(terms),
      checked_(terms.cases),
      optimised_(terms.cases),
      end_(terms.cases),
      optimised_end_(terms.cases) {}

void Rule::observe(Flavour build, std::size_t index, const Observation& seen) {
  if (is_complete()) return;
  (build == Flavour::checked ? checked_ : optimised_)[index] = seen;
  if (build == Flavour::optimised && seen.verdict != Verdict::accepted) {
    if (is_time_out(seen)) ++optimised_time_outs_;
    if (optimised_time_outs_ >= terms_.time_outs_allowed || seen.verdict == Verdict::compile_error)
      optimised_end_ = std::min(optimised_end_, index + 1);
  }
  choose_basis();
  if (basis_ == Basis::checks_alone) {
    rulings_.clear();
    for (end_ = 0; end_ < conclusive_; ++end_)
      rulings_.push_back({checked_[end_]->verdict, Flavour::checked});
  }
  while (!is_complete()) {
    const std::optional<Ruling> ruling = by_both_builds(rulings_.size());
    // While the basis is open, only a pass in both builds holds on either basis.
    const bool is_pass =
        ruling && ruling->verdict == Verdict::accepted && rulings_.size() < conclusive_;
    if (!ruling || (basis_ == Basis::open && !is_pass)) break;
    add(*ruling);
  }
}

bool Rule::is_conclusive(const Observation& checked) const {
  return !ran_out(checked) && checked.cpu <= terms_.time_limit / share_of_limit &&
         checked.memory_kb <= terms_.memory_limit_kb;
}

std::size_t Rule::cases_after_a_failure() const {
  return terms_.cases - (terms_.last_needs_full_pass ? 1 : 0);
}

/// A file that fails under the checks, well within the limits, has nothing more to show.
void Rule::choose_basis() {
  while (basis_ == Basis::open && checked_[conclusive_]) {
    const Observation& seen = *checked_[conclusive_];
    if (!is_conclusive(seen)) {
      basis_ = Basis::both_builds;
      return;
    }
    ++conclusive_;
    checked_failed_ = checked_failed_ || seen.verdict != Verdict::accepted;
    checked_ms_ += seen.call_ms;
    if (seen.verdict == Verdict::compile_error ||
        (checked_failed_ && terms_.time_outs_allowed == 0)) {
      basis_ = Basis::checks_alone;
    } else if (conclusive_ >= (checked_failed_ ? cases_after_a_failure() : terms_.cases)) {
      const bool suffices = checked_failed_ || (terms_.quick && checked_ms_ < too_short_to_time_ms);
      basis_ = suffices ? Basis::checks_alone : Basis::both_builds;
    }
  }
}

/// Undefined behaviour may well hang the optimised build, which is not waited for at the last case.
bool Rule::settles_alone(std::size_t index) const {
  const std::optional<Observation>& checked = checked_[index];
  return checked && found_a_fault(*checked) && checked->cpu <= terms_.time_limit / share_of_limit &&
         (terms_.time_outs_allowed == 0 || checked->verdict == Verdict::compile_error);
}

nanoseconds Rule::checked_allowance(std::size_t index) const {
  const std::optional<Observation>& optimised = optimised_[index];
  if (index >= optimised_end_) return terms_.time_limit / share_of_limit;
  if (!optimised) return (limits_allowed + slowdown_allowed) * terms_.time_limit;
  if (passed_a_limit(*optimised) || optimised->verdict == Verdict::compile_error)
    return terms_.time_limit / share_of_limit;
  return ((optimised->verdict == Verdict::accepted ? limits_allowed : 1) * terms_.time_limit) +
         (slowdown_allowed * std::min(optimised->cpu, terms_.time_limit));
}

std::optional<Ruling> Rule::by_both_builds(std::size_t index) const {
  if (settles_alone(index)) return Ruling{checked_[index]->verdict, Flavour::checked};
  if (!checked_[index] || !optimised_[index]) return std::nullopt;
  const Observation& checked = *checked_[index];
  const Observation& optimised = *optimised_[index];
  const bool counts = checked.cpu <= checked_allowance(index);
  if (counts && found_a_fault(checked)) return Ruling{checked.verdict, Flavour::checked};
  if (optimised.verdict == Verdict::runtime_error && counts && checked.overflowed_stack)
    return Ruling{Verdict::runtime_error, Flavour::checked};
  if (optimised.recursed_endlessly) return Ruling{Verdict::runtime_error};
  if (optimised.verdict != Verdict::accepted) return Ruling{optimised.verdict};
  if (!counts || ran_out(checked)) return Ruling{.was_checked = false};
  return checked.verdict == Verdict::accepted ? Ruling()
                                              : Ruling{checked.verdict, Flavour::checked};
}

void Rule::add(const Ruling& ruling) {
  const std::optional<Observation>& optimised = optimised_[rulings_.size()];
  rulings_.push_back(ruling);
  if (ruling.verdict == Verdict::accepted) return;
  end_ = std::min(end_, cases_after_a_failure());
  if (optimised && is_time_out(*optimised)) ++time_outs_;
  if (time_outs_ >= terms_.time_outs_allowed || ruling.verdict == Verdict::compile_error ||
      (optimised && optimised->verdict == Verdict::compile_error)) {
    end_ = rulings_.size();
  }
}

bool Rule::needs(Flavour build, std::size_t index) const {
  if (index >= end_ || is_complete()) return false;
  if (build == Flavour::checked)
    return !checked_[index] && (basis_ == Basis::open || index < optimised_end_);
  return !optimised_[index] && index < optimised_end_ && !settles_alone(index);
}

}  // namespace judge::judging

#pragma once

#include "runtime/note.hpp"

// What the marks in a copy of a solution with coverage call; source/coverage.cpp writes them, and
// defines JUDGE_SITES_. The runner's variant is the number of steps that one call may take.
namespace judge_coverage_ {

struct Site {
  unsigned taken[2];  ///< In this call, by outcome.
  long long operands[2];
  // What any call has shown: a bit for each order of magnitude.
  unsigned long long counts_seen[2];
  unsigned long long gaps_seen[2];
  unsigned long long sizes_seen;
};

inline Site sites[JUDGE_SITES_];
inline Note note;

inline bool is_new(unsigned long long& seen, unsigned long long number) {
  const unsigned long long bit = 1ULL << (number == 0 ? 0 : 64 - __builtin_clzll(number)) % 64;
  if ((seen & bit) != 0) return false;
  seen |= bit;
  return true;
}

constexpr bool branch(int site, bool outcome) {
  if (__builtin_is_constant_evaluated()) return outcome;
  ++sites[site].taken[outcome ? 1 : 0];
  // Only once, since a destructor may take more steps.
  if (++note.steps == judge_variant_) throw OutOfSteps();
  return outcome;
}

template <class Number>
constexpr Number operand(int site, int side, Number number) {
  if (!__builtin_is_constant_evaluated()) sites[site].operands[side] = number;
  return number;
}

/// Follows the two calls of `operand`.
constexpr bool compared(int site, bool outcome) {
  if (__builtin_is_constant_evaluated()) return outcome;
  Site& place = sites[site];
  const long long left = place.operands[0];
  const long long right = place.operands[1];
  const unsigned long long gap = static_cast<unsigned long long>(left) - right;
  const bool gap_is_new = is_new(place.gaps_seen[left < right ? 1 : 0], left < right ? -gap : gap);
  if (is_new(place.sizes_seen, left < 0 ? ~left : left) || gap_is_new) {
    ++note.new_comparisons;
    note.left = left;
    note.right = right;
  }
  return outcome;
}

inline void take_note(Note* taken) {
  for (Site& site : sites) {
    for (int outcome = 0; outcome < 2; ++outcome) {
      if (is_new(site.counts_seen[outcome], site.taken[outcome])) ++note.new_branches;
      site.taken[outcome] = 0;
    }
  }
  *taken = note;
  note = {};
}

}  // namespace judge_coverage_

extern "C" {
void (*judge_note_)(judge_coverage_::Note*) = judge_coverage_::take_note;
}

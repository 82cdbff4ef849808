#pragma once

// What a copy of a solution with coverage (runtime/coverage.hpp) tells the runner.
namespace judge_coverage_ {

/// Of one call. All zero for a file without coverage.
struct Note {
  long long steps;      ///< Conditions tested and rounds of loops.
  int new_branches;     ///< Taken for the first time in this process, or far more often.
  int new_comparisons;  ///< With operands closer, or larger, than before.
  long long left;       ///< The operands of one of those comparisons.
  long long right;
};

/// Thrown to end a call that has taken its share of steps.
struct OutOfSteps {};

}  // namespace judge_coverage_

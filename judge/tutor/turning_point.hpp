#pragma once

#include "tutor/exercises.hpp"

namespace judge::tutor {

/// The moment at which a run goes wrong: made from here on, a repair gives the right answer, and
/// made from the next visit of its place on, it does not. Up to here the file ran as written.
struct TurningPoint {
  std::vector<std::string> values;  ///< Of the learner's variables, such as "path=[3]".
  std::string expression;           ///< What the repair is a part of, if it is in an expression.
  std::string result;               ///< Its value; empty if it has effects, or crashed.
  Run afterwards;                   ///< With the repair made one visit too late.
};

/// Nothing if the place cannot be watched, or if the repair alone does not mend the exercise.
std::optional<TurningPoint> find_turning_point(judging::Submission& submission,
                                               const Exercises& exercises, const Repair& repair,
                                               const sandbox::StopCheck& stop);

/// The whole condition that a change lies in, or else the expression that it replaces.
const Syntax& expression_of(const Change& change);

}  // namespace judge::tutor

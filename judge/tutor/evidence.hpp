#pragma once

#include "tutor/exercises.hpp"

// What can be said about a failure without a repair.
namespace judge::tutor {

struct Clue {
  int line = 0;
  std::string text;  ///< Only what was seen.
  std::string chapter;
};

/// A missing undo in the trace of the failing input.
std::optional<Clue> clue_from_trace(judging::Submission& submission, const std::string& input,
                                    const sandbox::StopCheck& stop);

/// The statement that best tells the failing exercises from the passing ones, if one does so well.
std::optional<Clue> clue_from_coverage(const Tree& tree, const Exercises& exercises);

/// The first statement that no exercise runs, although the code around it does.
std::optional<Clue> clue_from_dead_code(const Tree& tree, const Exercises& exercises);

/// The loop or the recursive call that ran most often, where the file ran out of fuel.
std::optional<Clue> clue_from_work(const Tree& tree, const Exercises& exercises);

}  // namespace judge::tutor

#pragma once

#include "explain/account.hpp"
#include "tutor/bench/bench.hpp"

namespace judge::tutor {

/// A small input, and what the learner's file does on it.
struct Exercise {
  kit::Case entry;
  long fuel = 0;  ///< Enough for any reasonable solution.
  Run own;
  std::vector<unsigned> counts;  ///< How often each statement ran.
};

/// The inputs that repairs are tried on. But for the failure itself, they are the same whichever
/// command found it.
class Exercises {
 public:
  Exercises(judging::Examiner& examiner, const explain::FailedCase& failure,
            execution::Verdict verdict, const sandbox::StopCheck& stop);

  /// Runs the file as written on each, and puts those that fail first, the quickest at the front.
  void take_baseline(Bench& bench);

  /// Adds an input on which a repair turned out to fail.
  void add_counterexample(Bench& bench, kit::Case entry);

  Run run(Bench& bench, const Exercise& exercise, Experiment experiment) const;

  /// From 0 for a right answer to 1 for no answer. A list is nearer for each item that is right.
  double distance(const Exercise& exercise, const Run& run) const;

  const std::vector<Exercise>& all() const { return all_; }
  std::size_t failing() const { return failing_; }

  /// The one that the learner was shown, if it is among those that fail; else the first that does.
  const Exercise& shown() const;

 private:
  bool add(kit::Case entry, long most_steps);
  void measure(Bench& bench, Exercise& exercise) const;

  judging::Examiner& examiner_;
  judging::Comparer comparer_;
  std::string shown_input_;
  bool is_too_slow_;
  std::optional<kit::Case> earlier_;  ///< Set if the failure needs what another case left behind.
  std::optional<Tree> reference_tree_;
  std::optional<Bench> reference_;
  std::vector<Exercise> all_;
  std::size_t failing_ = 0;
};

}  // namespace judge::tutor

#pragma once

#include <cstddef>
#include <mutex>
#include <string>
#include <vector>

#include "classroom/intake/choice.hpp"
#include "classroom/marking/deadline.hpp"
#include "classroom/marking/scoring.hpp"

namespace judge::classroom {

/// The verdicts that a class needs beyond the judge's own.
constexpr const char* nothing_to_grade = "MISSING";
constexpr const char* judge_failed = "ERROR";
constexpr const char* broke_a_rule = "RULE";

/// A kind of failure that comes with several verdicts.
constexpr const char* missing_undo = "missing undo";

/// How one file did. But for the advice it is the instructor's: it may quote hidden cases.
struct Mark {
  std::string verdict = nothing_to_grade;
  /// For each case that was run, `+` if it passed, else `-`; then a `-` if the sweep failed.
  std::string cases;
  double time_ms = 0;
  std::string kind;       ///< What went wrong, in a few words that like failures share.
  std::string detail;     ///< The start of the explanation.
  std::string advice;     ///< For the student: it reveals nothing of a hidden case.
  std::string behaviour;  ///< Equal for files that fail the same cases, the first in the same way.
  bool breaks_rule = false;
  std::string shape;  ///< What similarity compares.

  std::size_t passed() const;
};

/// One student's result on one problem.
struct Part {
  std::string file;
  std::string note;
  std::string solution;  ///< The fingerprint of what was judged.
  std::string text;      ///< That itself, if it is small enough to compare.
  bool untouched = false;
  int days_late = 0;
  Mark mark;
  double score = 0;      ///< Before lateness and overrides.
  std::string feedback;  ///< All that the student is told of this problem.
};

/// Marks solutions to one problem. Safe to use from several threads; each call uses one core.
class Marker {
 public:
  /// Proves the cases first, so that a fault of the kit shows before anyone is graded.
  Marker(toolchain::Toolchain& toolchain, Task task);

  const Task& task() const { return task_; }
  judging::Examiner& examiner() { return examiner_; }
  const std::vector<kit::Case>& cases() const { return cases_; }

  /// Changes with anything in the kit that could change a mark.
  const std::string& version() const { return version_; }

  /// At the deadline, the cases that are left count as failed.
  Mark mark(const std::string& source, std::optional<Deadline> deadline = {});

  /// Which cases a file passes, without the explanation.
  std::string results_of(const std::string& source);

  /// Rounded down to hundredths, so that only a full pass earns full marks.
  double score(const Mark& mark);

  /// Scores the mark of the chosen file, and words the feedback.
  Part part_of(const Choice& choice, Mark mark);

 private:
  const Scorer& scorer();
  std::string score_lines(const Part& part);

  Task task_;
  judging::Examiner examiner_;
  std::vector<kit::Case> cases_;
  judging::Sweep sweep_;
  std::string version_;
  Scorer scorer_;
  std::mutex scorer_mutex_;
  bool knows_what_is_free_ = false;
};

}  // namespace judge::classroom

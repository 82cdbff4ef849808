#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "classroom/choice.hpp"
#include "judging/examiner.hpp"

namespace judge::classroom {

/// The verdicts that a class needs beyond the judge's own.
constexpr const char* nothing_to_grade = "MISSING";
constexpr const char* judge_failed = "ERROR";

/// How cases become points.
struct Scheme {
  int points = 100;
  bool all_or_nothing = false;
  bool challenge = false;  ///< The challenge cases count too.

  bool operator==(const Scheme&) const = default;

  /// To two decimals.
  double score(std::size_t passed, std::size_t total) const;
};

/// How one file did. It is for the instructor: it may quote hidden cases.
struct Mark {
  std::string verdict = nothing_to_grade;
  std::string cases;  ///< For each case that was run, `+` if it passed, else `-`.
  double time_ms = 0;
  std::string kind;    ///< What went wrong, in a few words that like failures share.
  std::string detail;  ///< The start of the explanation.

  std::size_t passed() const;
};

struct Marked {
  Mark mark;
  std::string advice;  ///< For the student: it reveals nothing of a hidden case.
};

/// Marks solutions to one problem. Safe to use from several threads; each call uses one core.
class Marker {
 public:
  /// Proves the cases first, so that a fault of the kit shows before anyone is graded.
  Marker(toolchain::Toolchain& toolchain, kit::Problem problem, Scheme scheme);

  const kit::Problem& problem() const { return examiner_.problem(); }
  const std::vector<kit::Case>& cases() const { return cases_; }

  /// Changes with anything in the kit that could change a mark.
  const std::string& version() const { return version_; }

  /// Once `out_of_time` returns true, the cases that are left count as failed.
  Marked mark(const std::string& source, const sandbox::StopCheck& out_of_time = {});

  /// All that the student is told.
  std::string feedback(const Choice& choice, const Marked& marked) const;

 private:
  judging::Examiner examiner_;
  Scheme scheme_;
  std::vector<kit::Case> cases_;
  std::string version_;
};

}  // namespace judge::classroom

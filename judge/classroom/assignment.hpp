#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "kit/kit.hpp"

namespace judge::classroom {

/// What is worth the same: each different answer, each case, or nothing short of a full pass.
enum class Scoring : std::uint8_t { answers, cases, all_or_nothing };

struct Weight {
  std::string cases;  ///< "sample", "hidden", "challenge", or a pattern of names such as "side-*".
  double weight = 0;
};

/// One problem of an assignment.
struct Task {
  kit::Problem problem;  ///< With the assignment's rules of method.
  double points = 100;
  Scoring scoring = Scoring::answers;
  bool challenge = false;  ///< The challenge cases are run too.
  std::vector<Weight> weights;

  // What the handout adds to the samples.
  std::vector<std::string> practice_inputs;
  std::size_t random_practice = 0;
  bool hints = false;
};

struct LatePolicy {
  double percent = 0;
  double percent_per_day = 0;

  bool operator==(const LatePolicy&) const = default;
  double percent_off(int days_late) const;
};

struct Assignment {
  std::string title;
  std::vector<Task> tasks;
  LatePolicy late;
  std::string visibility = "visible";  ///< On Gradescope.
  fs::path file;                       ///< Empty if the command line named the problems.

  double points() const;
  std::vector<std::string> slugs() const;
};

/// Gradescope's words for when a student sees a result.
std::vector<std::string> visibilities();

/// Whether a command's argument names an assignment file rather than a problem.
bool names_assignment(std::string_view argument);

/// Throws InputError, naming the file, the line and the remedy.
Assignment load_assignment(const fs::path& file, const kit::Kit& kit);

/// Rounded to hundredths, as scores are.
double hundredths(double points);

}  // namespace judge::classroom

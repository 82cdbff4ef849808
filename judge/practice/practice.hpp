#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "explain/cause_view.hpp"
#include "practice/workspace.hpp"
#include "search/hunt.hpp"

// One turn of the learner's loop, the same for every front end.
namespace judge::practice {

enum class Mode : std::uint8_t { run, submit, challenge, stress, why };

struct Request {
  Mode mode = Mode::run;
  source::Source source;
  /// For `run` and `why`: an input as typed, instead of the usual cases.
  std::optional<std::string> input;
  search::HuntPlan plan;   ///< For `stress`.
  std::string rerun;       ///< The command that runs this file, such as "judge run subsets".
  std::string why;         ///< Likewise, the one that explains it.
  bool shows_fix = false;  ///< For `why`.
  sandbox::StopCheck stop;
  std::function<void(const judging::CaseResult&)> on_case;
  /// Called as soon as the verdict is known, before a failure is shrunk.
  std::function<void(const judging::Report&)> on_verdict;
  /// Called with the result's `details`, before the tutor starts.
  std::function<void(const std::string&)> on_details;
};

struct Result {
  judging::Report report;
  explain::Account account;
  std::string details;  ///< What follows the report's headline.
  std::string lesson;   ///< The cause of a failure, or the remarks. It follows the details.
  std::string advice;   ///< What to do next. It comes last.
  std::optional<std::string> history_error;
  bool solved = false;    ///< This attempt solves the problem.
  bool recurses = false;  ///< Of a wrong answer: there is a search tree to draw.

  std::string message() const;
};

/// Judges, records the attempt, shrinks a failure and looks for its cause. Throws InputError for a
/// bad input.
Result practise(judging::Examiner& examiner, const Workspace& workspace, const Request& request);

/// The solution in the workspace. Throws InputError if the problem has not been started.
source::Source workspace_source(const kit::Problem& problem, const Workspace& workspace);

/// The input, as it would be typed, on which the last failing attempt failed. Throws InputError.
std::string last_failing_input(const kit::Problem& problem, const Workspace& workspace);

}  // namespace judge::practice

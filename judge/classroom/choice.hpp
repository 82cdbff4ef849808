#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/sent_file.hpp"
#include "kit/problem.hpp"

namespace judge::classroom {

/// Which of a student's files is graded.
struct Choice {
  std::string file;                 ///< Printable. Empty if there is nothing to grade.
  std::optional<std::string> text;  ///< Its contents.
  std::string note;                 ///< What else was sent, and why it was not graded.
};

/// `shared`: the files answer several problems, so one that names neither this problem nor its
/// method is taken to be for another.
enum class Upload : bool { single, shared };

/// Looks inside a student's zip too. docs/grading.md states the rule.
Choice choose_file(const std::vector<SentFile>& files, const kit::Problem& problem,
                   Upload upload = Upload::single);

}  // namespace judge::classroom

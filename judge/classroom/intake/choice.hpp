#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/assignment.hpp"
#include "classroom/intake/sent_file.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::classroom {

/// Which of a student's files is graded for one problem.
struct Choice {
  std::string file;                 ///< Printable. Empty if there is nothing to grade.
  std::optional<std::string> text;  ///< Its contents, joined with the headers that it includes.
  std::string note;                 ///< What else was sent, and why it was not graded.
  bool untouched = false;           ///< It is the template.
  bool answers = false;             ///< It defines the problem's method.
};

/// The one rule for `grade`, Gradescope and `harden`; docs/grading.md states it.
class Chooser {
 public:
  Chooser(toolchain::Toolchain& toolchain, const Assignment& assignment);

  /// A choice for each of the assignment's problems. Looks inside a student's zip too.
  std::vector<Choice> choose(const std::vector<SentFile>& files) const;

  struct Attempt {
    std::size_t task = 0;
    SentFile file;
    std::string text;
  };

  /// Every file that is for one of the problems, whether it would be chosen or not.
  std::vector<Attempt> attempts(const std::vector<SentFile>& files) const;

  /// A problem that a file may be meant for.
  struct Topic {
    std::string title;  ///< The folded slug.
    std::string method;
    std::string starter;     ///< The template without its blanks; empty outside the assignment.
    bool may_be_set = true;  ///< False if an assignment file lists the problems, and not this.
  };

 private:
  toolchain::Toolchain& toolchain_;
  std::vector<Topic> topics_;  ///< The assignment's problems, then the rest of the kit.
  std::size_t assigned_;
};

/// The same for "n-queens", "NQueens" and a second download's "n_queens (1)".
std::string title_in(std::string_view stem);

/// Whether a file's name has a word such as "old" or "draft".
bool is_draft(std::string_view name);

}  // namespace judge::classroom

#pragma once

#include <optional>
#include <string>

#include "practice/workspace.hpp"

namespace judge::practice {

/// A problem's file, as an editor sees it while other editors may be writing it too.
class SolutionFile {
 public:
  struct Contents {
    std::string text;     ///< The template if there is no file.
    std::string version;  ///< Changes with the text. Empty if there is no file.
  };

  SolutionFile(const Workspace& workspace, kit::Problem problem)
      : workspace_(workspace),
        problem_(std::move(problem)),
        path_(workspace.solution_path(problem_)) {}

  /// Creates nothing. Throws InputError if the file is unreadable, binary or too long.
  Contents read() const;

  /// Saves an edit of the version `base`, and returns the new version. If someone else has changed
  /// the file since, it is left as it is and nothing is returned.
  std::optional<std::string> save(const std::string& text, const std::string& base) const;

  /// Saves whatever the file holds, after keeping that in the history. Returns the new version.
  std::string overwrite(const std::string& text) const;

  /// Puts text that is about to be dropped into the history, unless it is the template, blank or
  /// the newest entry already.
  void keep(const std::string& text) const;

 private:
  std::string template_text() const;
  std::string write(const std::string& text) const;

  const Workspace& workspace_;
  kit::Problem problem_;
  fs::path path_;
};

/// Throws InputError unless a file that holds `text` can be read back.
void require_source_text(const std::string& text);

}  // namespace judge::practice

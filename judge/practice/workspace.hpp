#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/file_lock.hpp"
#include "kit/case_file.hpp"
#include "practice/history.hpp"

namespace judge::practice {

/// $JUDGE_WORKSPACE, else ~/judge-workspace.
fs::path default_root();

/// The learner's folder: a file for each problem started, their own cases, and the history.
/// It is created by the first thing written to it.
class Workspace {
 public:
  explicit Workspace(const fs::path& root) : root_(fs::absolute(root).lexically_normal()) {}

  const fs::path& root() const { return root_; }
  fs::path solution_path(const kit::Problem& problem) const;
  fs::path own_cases_path(const kit::Problem& problem) const;

  /// Holds a kit for each assignment that `kit add` took in.
  fs::path handouts_folder() const { return root_ / ".judge" / "handouts"; }

  /// A connection of its own for each call.
  History history() const;

  /// Empty, and creating nothing, if there is no history yet.
  std::map<std::string, Standing> standings() const;

  /// Creates the workspace if need be, and keeps other judges from changing its files. The methods
  /// below take it themselves.
  FileLock lock() const;

  /// Copies the template in, unless the file exists; then it returns false.
  bool start(const kit::Problem& problem) const;

  /// Puts `text` into the problem's file. What was there is first kept in the history, and the
  /// number that it has there is returned.
  std::optional<long long> replace_solution(const kit::Problem& problem,
                                            const std::string& text) const;

  /// Not yet validated, and mostly without answers. Throws InputError for a bad file.
  std::vector<kit::Case> own_cases(const kit::Problem& problem) const;

  /// Returns false if the input is among them already.
  bool add_own_case(const kit::Problem& problem, const std::string& input) const;

 private:
  fs::path history_path() const { return root_ / ".judge" / "history.sqlite"; }

  fs::path root_;
};

}  // namespace judge::practice

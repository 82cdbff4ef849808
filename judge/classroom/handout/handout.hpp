#pragma once

#include <string>
#include <vector>

#include "classroom/assignment.hpp"
#include "classroom/intake/zip.hpp"
#include "practice/workspace.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::classroom {

constexpr ZipLimits handout_limits{1000, std::size_t{64} << 20};

struct Handout {
  std::string zip;  ///< Its bytes.
  /// For each problem, the samples and the practice cases.
  std::vector<std::size_t> cases;
};

/// The students' copy of an assignment: a kit with statements, templates and published cases. Each
/// file is named or written here, so nothing else that lies in a problem's folder can get in.
/// Throws InputError if it would give something away, and Fault if a problem is unsound.
Handout make_handout(toolchain::Toolchain& toolchain, const Assignment& assignment);

struct AddedHandout {
  std::string title;
  bool is_update = false;
  std::vector<std::string> slugs;
  std::vector<std::string> changes;  ///< What an update changed, in words.
};

/// Puts a handout into the workspace, whole or not at all, in the place of one with its title. Of
/// the student's files it changes only an untouched template. Throws InputError.
AddedHandout add_handout(const fs::path& zip, const practice::Workspace& workspace);

/// Returns the title of the handout that was removed. Throws InputError if none has this one.
std::string remove_handout(const std::string& title, const practice::Workspace& workspace);

}  // namespace judge::classroom

#pragma once

#include <map>
#include <string>

#include "base/files.hpp"

namespace judge::practice {

/// Notices saves of the .cpp files in a folder, by comparing their sizes and times. Unlike
/// inotify, that also works on Windows drives under WSL and on network folders.
class SaveWatcher {
 public:
  explicit SaveWatcher(fs::path folder) : folder_(std::move(folder)) { saved_file(); }

  /// The name, without .cpp, of a file saved since the last call; else empty.
  std::string saved_file();

 private:
  fs::path folder_;
  std::map<std::string, std::string> identities_;
};

}  // namespace judge::practice

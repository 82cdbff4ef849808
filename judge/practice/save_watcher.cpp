#include "practice/save_watcher.hpp"

#include "toolchain/cache.hpp"

namespace judge::practice {

std::string SaveWatcher::saved_file() {
  std::string saved;
  for (const fs::path& path : list_folder(folder_)) {
    if (path.extension() != ".cpp") continue;
    const std::string identity = toolchain::file_identity(path);
    // An editor that saves in place empties the file first.
    if (identity == "missing" || identity.starts_with("0 ")) continue;
    if (std::exchange(identities_[path.stem()], identity) != identity) saved = path.stem();
  }
  return saved;
}

}  // namespace judge::practice

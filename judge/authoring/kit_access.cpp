#include "authoring/kit_access.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstring>

#include "base/error.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::authoring {
namespace {

bool is_named(const Descriptor& file, const fs::path& path) {
  struct stat held{};
  struct stat named{};
  return fstat(file.get(), &held) == 0 && stat(path.c_str(), &named) == 0 &&
         held.st_ino == named.st_ino;
}

}  // namespace

void require_writable(const fs::path& kit_root, const fs::path& folder, std::string_view slug) {
  fs::path existing = folder;
  while (!fs::exists(existing)) existing = existing.parent_path();
  // Root may write anywhere, but a folder that nobody else may write is not meant to change.
  constexpr fs::perms writing = fs::perms::owner_write | fs::perms::group_write;
  // The next upgrade would overwrite a change to an installed kit, whoever may write there.
  if (!fs::exists(kit_root / "installed.txt") && access(existing.c_str(), W_OK) == 0 &&
      (fs::status(existing).permissions() & writing) != fs::perms::none) {
    return;
  }
  throw InputError(fmt::format(
      "{} is read-only. Make a kit of your own with `judge kit copy ~/my-kit{}{}`, then "
      "repeat this command with `--kit ~/my-kit`.",
      existing.string(), slug.empty() ? "" : " ", slug));
}

void require_writable_cases(const kit::Problem& problem) {
  require_writable(problem.kit_root, problem.cases_folder(), problem.slug);
}

// A file, not the folder itself: on NFS only what is open for writing can be locked.
CasesLock::CasesLock(const kit::Problem& problem) : path_(problem.cases_folder() / ".judge-lock") {
  require_writable_cases(problem);
  make_folders(problem.cases_folder());
  // Each holder removes the file, so a lock counts only while its file still has the name.
  do {
    file_ = Descriptor(open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    const int error = file_ && flock(file_.get(), LOCK_EX) == 0 ? 0 : errno;
    if (sandbox::interrupt_signal() != 0) throw Cancelled();
    if (error != 0) {
      throw Fault(fmt::format("Cannot lock {}: {}. Remove it if no other judge is running.",
                              path_.string(), std::strerror(error)));
    }
  } while (!is_named(file_, path_));
  // The drafts of writers that were killed.
  for (const fs::path& path : fs::directory_iterator(problem.cases_folder())) {
    if (path.filename().native().starts_with(".judge-") && path.extension() == ".tmp") {
      fs::remove(path);
    }
  }
}

CasesLock::~CasesLock() {
  unlink(path_.c_str());
}

}  // namespace judge::authoring

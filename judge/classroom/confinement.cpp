#include "classroom/confinement.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/error.hpp"

namespace judge::classroom {
namespace {

bool others_can_reach(const fs::path& folder) {
  fs::path walked;
  for (const fs::path& step : fs::weakly_canonical(folder)) {
    walked /= step;
    struct stat status{};
    if (stat(walked.c_str(), &status) == 0 && (status.st_mode & S_IXOTH) == 0) return false;
  }
  return true;
}

/// The other users need the runtimes in it. Its entries hold the compiled reference solutions.
fs::path cache_for_separate_users() {
  fs::path cache = toolchain::default_cache_folder() += "-for-classes";
  if (!others_can_reach(cache)) cache = "/var/cache/backtracking-judge";
  make_folders(cache / "entries");
  fs::permissions(cache / "entries", fs::perms::owner_all);
  return cache;
}

}  // namespace

void require_confinement() {
  if (sandbox::confines_files()) return;
  if (geteuid() != 0) {
    throw Fault(
        "This kernel lacks Landlock, so a submission could read the answers and other students' "
        "files.\nRun this as root, which gives each submission a user of its own, or on Linux 5.13 "
        "or later with Landlock enabled; on WSL, run `wsl --update`.");
  }
  if (!others_can_reach(fs::temp_directory_path())) {
    throw Fault(fmt::format(
        "This kernel lacks Landlock, so submissions run as other users, who cannot reach {}. Set "
        "TMPDIR to /tmp.",
        fs::temp_directory_path().string()));
  }
}

ClosedToOthers::ClosedToOthers(const fs::path& path)
    : file_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!file_) return;
  flock(file_.get(), LOCK_SH);
  struct stat status{};
  fstat(file_.get(), &status);
  mode_ = status.st_mode;
  fchmod(file_.get(), mode_ & ~S_IRWXO);
  if (fstat(file_.get(), &status) == 0 && (status.st_mode & S_IRWXO) == 0) return;
  throw Fault(fmt::format(
      "This kernel lacks Landlock, and {} cannot be closed to other users, so a submission could "
      "read it. Copy it to a local disk.",
      path.string()));
}

ClosedToOthers::~ClosedToOthers() {
  // Another judge, such as another shard, may still need it closed.
  if (file_ && flock(file_.get(), LOCK_EX | LOCK_NB) == 0) fchmod(file_.get(), mode_);
}

ClassToolchain::ClassToolchain(const fs::path& kit_root, std::vector<fs::path> secrets,
                               toolchain::Progress progress) {
  require_confinement();
  toolchain::Settings settings{.secrets = std::move(secrets), .progress = std::move(progress)};
  if (!sandbox::confines_files()) {
    for (const fs::path& path : settings.secrets) closed_.emplace_back(path);
    // Not the whole kit, since the judge's own programs may be inside it.
    for (const char* part : {"problems", "reference", "testdata", "kit.toml"})
      closed_.emplace_back(kit_root / part);
    umask(022);
    settings.separate_users = true;
    settings.cache_folder = cache_for_separate_users();
  }
  settings.secrets.push_back(kit_root);
  toolchain_.emplace(std::move(settings));
}

}  // namespace judge::classroom

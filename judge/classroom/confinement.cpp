#include "classroom/confinement.hpp"

#include "base/error.hpp"

namespace judge::classroom {

void require_confinement() {
  if (sandbox::confines_files()) return;
  throw Fault(
      "This kernel lacks Landlock, so a submission could read the answers and other students' "
      "files.\nGrade on Linux 5.13 or later with Landlock enabled; on WSL, run `wsl --update`.");
}

ClassToolchain::ClassToolchain(const fs::path& kit_root, std::vector<fs::path> secrets,
                               toolchain::Progress progress) {
  require_confinement();
  secrets.push_back(kit_root);
  toolchain_.emplace(
      toolchain::Settings{.secrets = std::move(secrets), .progress = std::move(progress)});
}

}  // namespace judge::classroom

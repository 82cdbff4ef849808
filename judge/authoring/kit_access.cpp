#include "authoring/kit_access.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace judge::authoring {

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

fs::path CasesLock::prepared_path(const kit::Problem& problem) {
  require_writable_cases(problem);
  make_folders(problem.cases_folder());
  return problem.cases_folder() / ".judge-lock";
}

}  // namespace judge::authoring

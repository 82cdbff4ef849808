#pragma once

#include <string_view>

#include "base/file_lock.hpp"
#include "kit/problem.hpp"

namespace judge::authoring {

/// Throws InputError, saying how to make a kit of one's own, unless `folder` of the kit can be
/// written or created. `slug` is the problem to take along, if any.
void require_writable(const fs::path& kit_root, const fs::path& folder, std::string_view slug = {});
void require_writable_cases(const kit::Problem& problem);

/// Keeps other judges from changing a problem's cases. Readers need no lock, since each file is
/// replaced whole.
class CasesLock {
 public:
  explicit CasesLock(const kit::Problem& problem) : lock_(prepared_path(problem)) {}

 private:
  static fs::path prepared_path(const kit::Problem& problem);

  FileLock lock_;
};

}  // namespace judge::authoring

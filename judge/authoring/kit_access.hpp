#pragma once

#include <string_view>

#include "kit/problem.hpp"

namespace judge::authoring {

/// Throws InputError, saying how to make a kit of one's own, unless `folder` of the kit can be
/// written or created. `slug` is the problem to take along, if any.
void require_writable(const fs::path& kit_root, const fs::path& folder, std::string_view slug = {});
void require_writable_cases(const kit::Problem& problem);

/// Keeps other judges from changing a problem's cases. Waits for its turn, and is released even by
/// a kill. Readers need no lock, since each file is replaced whole.
class CasesLock {
 public:
  explicit CasesLock(const kit::Problem& problem);
  CasesLock(const CasesLock&) = delete;
  CasesLock& operator=(const CasesLock&) = delete;
  ~CasesLock();

 private:
  fs::path path_;
  Descriptor file_;
};

}  // namespace judge::authoring

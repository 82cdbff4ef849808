#pragma once

#include <optional>
#include <vector>

#include "toolchain/toolchain.hpp"

namespace judge::classroom {

/// Throws Fault if this machine cannot keep students' code from the answers and from each other.
void require_confinement();

/// A toolchain for students' code: it can read neither the kit nor `secrets`.
class ClassToolchain {
 public:
  ClassToolchain(const fs::path& kit_root, std::vector<fs::path> secrets,
                 toolchain::Progress progress);

  toolchain::Toolchain& get() { return *toolchain_; }

 private:
  std::optional<toolchain::Toolchain> toolchain_;
};

}  // namespace judge::classroom

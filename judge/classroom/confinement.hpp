#pragma once

#include <sys/types.h>

#include <deque>
#include <optional>
#include <vector>

#include "toolchain/toolchain.hpp"

namespace judge::classroom {

/// Throws Fault if this machine cannot keep students' code from the answers and from each other.
void require_confinement();

/// While it lives, other users cannot open a file or enter a folder. Throws Fault.
class ClosedToOthers {
 public:
  explicit ClosedToOthers(const fs::path& path);
  ClosedToOthers(const ClosedToOthers&) = delete;
  ClosedToOthers& operator=(const ClosedToOthers&) = delete;
  ~ClosedToOthers();

 private:
  Descriptor file_;
  mode_t mode_ = 0;
};

/// A toolchain for students' code: it can read neither the kit nor `secrets`. Without Landlock each
/// compiler and solution runs as a user of its own, to whom those are closed.
class ClassToolchain {
 public:
  ClassToolchain(const fs::path& kit_root, std::vector<fs::path> secrets,
                 toolchain::Progress progress);

  toolchain::Toolchain& get() { return *toolchain_; }

 private:
  std::deque<ClosedToOthers> closed_;
  std::optional<toolchain::Toolchain> toolchain_;
};

}  // namespace judge::classroom

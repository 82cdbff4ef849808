#pragma once

#include "base/descriptor.hpp"
#include "sandbox/command.hpp"

namespace judge::sandbox {

/// The Landlock rules of one process. Does nothing where the kernel lacks Landlock.
class FileRules {
 public:
  explicit FileRules(const Confinement& confinement);

  /// Confines the calling process, which may still read its own entry in /proc.
  /// Makes system calls only, so it is safe between vfork and exec.
  bool enforce() const;

 private:
  Descriptor ruleset_;
};

}  // namespace judge::sandbox

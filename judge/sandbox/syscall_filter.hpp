#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/command.hpp"

namespace judge::sandbox {

/// The seccomp allow-list of one process. Any other system call fails with EPERM.
class SyscallFilter {
 public:
  explicit SyscallFilter(Role role);

  /// Confines the calling process. Allocates nothing, so it is safe between vfork and exec.
  bool enforce();

 private:
  std::vector<sock_filter> program_;
};

}  // namespace judge::sandbox

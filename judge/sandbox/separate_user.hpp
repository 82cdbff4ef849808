#pragma once

#include <sys/types.h>

#include "sandbox/command.hpp"

namespace judge::sandbox {

/// A user that no other running command has, so that it cannot reach theirs through /proc either.
/// It needs no account. Only root can make one.
class SeparateUser {
 public:
  /// Hands it the confinement's writable folders. Throws Fault.
  explicit SeparateUser(const Confinement& confinement);

  /// Makes system calls only, so it is safe between vfork and exec.
  bool become() const;

 private:
  uid_t id_;
};

}  // namespace judge::sandbox

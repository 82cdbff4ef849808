#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>

#include "base/descriptor.hpp"

namespace judge::sandbox {

/// Measures a running process from outside, where it cannot falsify the numbers.
class Meter {
 public:
  explicit Meter(pid_t process);

  std::chrono::nanoseconds cpu_time() const;

  /// The resident peak since exec. ru_maxrss will not do: it can inherit the parent's.
  std::size_t peak_memory_kb() const;

  /// True if no thread is running, waiting for a core or waiting for the disk.
  bool asleep() const;

 private:
  pid_t process_;
  clockid_t clock_{};
  Descriptor status_;
};

}  // namespace judge::sandbox

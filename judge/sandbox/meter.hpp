#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <string_view>

#include "base/descriptor.hpp"

namespace judge::sandbox {

/// Reads the text of /proc/PID/status. Where the kernel keeps no peak, as under gVisor, this is the
/// present size, and the caller must keep the largest that it has seen.
std::size_t resident_peak_kb(std::string_view status);

/// Measures a running process from outside, where it cannot falsify the numbers.
class Meter {
 public:
  explicit Meter(pid_t process);

  std::chrono::nanoseconds cpu_time() const;

  /// The resident peak since exec. ru_maxrss will not do: it can inherit the parent's.
  std::size_t peak_memory_kb();

  /// True if no thread is running, waiting for a core or waiting for the disk.
  bool asleep() const;

 private:
  pid_t process_;
  clockid_t clock_{};
  Descriptor status_;
};

}  // namespace judge::sandbox

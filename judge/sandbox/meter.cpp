#include "sandbox/meter.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::sandbox {

std::size_t resident_peak_kb(std::string_view status) {
  for (const std::string_view field : {"\nVmHWM:", "\nVmRSS:"}) {
    if (const auto kb = leading_integer(trim(between(status, field, "\n")))) return *kb;
  }
  return 0;
}

Meter::Meter(pid_t process) : process_(process) {
  clock_getcpuclockid(process, &clock_);
}

std::chrono::nanoseconds Meter::cpu_time() const {
  timespec used{};
  clock_gettime(clock_, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

std::size_t Meter::peak_memory_kb() {
  if (!status_) {
    status_ =
        Descriptor(open(fmt::format("/proc/{}/status", process_).c_str(), O_RDONLY | O_CLOEXEC));
    if (!status_) fail_if_shortage("measure a process", errno);
  }
  char status[8192];
  const ssize_t size = std::max<ssize_t>(0, pread(status_.get(), status, sizeof status, 0));
  return resident_peak_kb(std::string_view(status, size));
}

bool Meter::asleep() const {
  const auto threads = list_folder(fmt::format("/proc/{}/task", process_));
  return std::none_of(threads.begin(), threads.end(), [](const fs::path& thread) {
    const std::string stat = read_bytes(thread / "stat").value_or("");
    const std::string_view state = std::string_view(stat).substr(stat.rfind(')') + 1);
    return state.starts_with(" R") || state.starts_with(" D");
  });
}

}  // namespace judge::sandbox

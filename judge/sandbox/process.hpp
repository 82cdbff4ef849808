#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"
#include "sandbox/command.hpp"
#include "sandbox/meter.hpp"

namespace judge::sandbox {

/// Limits on one exchange. None counts time spent waiting for a core, so load changes no outcome.
struct Limits {
  std::chrono::nanoseconds cpu = std::chrono::hours(1);
  std::chrono::nanoseconds idle = std::chrono::hours(1);  ///< Time asleep or blocked.
  std::size_t memory_kb = SIZE_MAX;
  std::size_t output_bytes = SIZE_MAX;
  std::size_t kept_bytes = 1 << 16;  ///< Of each end of long output.
};

enum class Ending : std::uint8_t {
  replied,
  exited,
  signalled,
  cpu_limit,
  idle_limit,
  memory_limit,
  output_limit
};

struct Observation {
  Ending ending = Ending::replied;
  int code = 0;  ///< The exit status or the signal.
  std::string reply;
  /// Standard output and error, mixed. Of long output, the start and the end are kept.
  std::string output;
  std::size_t output_bytes = 0;
  std::chrono::nanoseconds cpu{};
  std::size_t peak_memory_kb = 0;  ///< Measured only under a limit.

  bool succeeded() const { return ending == Ending::exited && code == 0; }
};

/// Asked every few milliseconds. If it returns true, the wait throws Cancelled.
using StopCheck = std::function<bool()>;

/// Asked as often. It takes the place of `Limits::cpu`, for a limit that may fall meanwhile.
using CpuLimit = std::function<std::chrono::nanoseconds()>;

/// A running command. Destroying it kills the process and its descendants.
class Process {
 public:
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Sends `request` down the channel, and waits until `complete` accepts the reply, the process
  /// ends or it passes a limit. After any ending but `replied` the process is of no further use.
  /// A process on the leash (runtime/leash.hpp) runs on only while an exchange watches it.
  Observation exchange(std::string_view request,
                       const std::function<bool(std::string_view)>& complete, Limits limits,
                       const StopCheck& stop = {}, const CpuLimit& cpu_limit = {});

 private:
  struct Pipes;
  Process(const Command& command, Pipes pipes);

  bool transfer(std::string_view& request, Observation& seen, std::chrono::nanoseconds wait);
  bool receive_output(Observation& seen);
  void receive_reply(Observation& seen);
  bool has_ended(Observation& seen) const;
  void continue_if_stopped() const;

  pid_t id_;
  Role role_;
  Descriptor output_;
  Descriptor channel_;
  Meter meter_;
  std::unique_ptr<char[]> block_;  ///< For reading. Not on the stack, which may be small.
  std::size_t kept_bytes_ = 0;
};

/// Runs a command to its end.
Observation run(const Command& command, const Limits& limits, const StopCheck& stop = {});

/// A sealed file in memory that holds `bytes`, to be passed as one of a command's descriptors.
Descriptor memory_file(std::string_view bytes, const char* name = "module");

/// The same in two steps, for a command that starts before the bytes are known.
Descriptor empty_memory_file(const char* name = "module");
void fill_memory_file(const Descriptor& empty, const Descriptor& original);

}  // namespace judge::sandbox

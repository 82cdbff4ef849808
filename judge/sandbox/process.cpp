#include "sandbox/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include "base/error.hpp"
#include "base/files.hpp"
#include "runtime/leash.hpp"
#include "sandbox/interrupt.hpp"
#include "sandbox/shell_limits.hpp"
#include "sandbox/spawn.hpp"

namespace judge::sandbox {
namespace {

using std::chrono::nanoseconds;

constexpr nanoseconds longest_wait = std::chrono::milliseconds(5);
constexpr std::size_t block_bytes = 1 << 18;

nanoseconds duration_of(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

void seal(const Descriptor& file) {
  fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
}

Ending passed_limit(const Observation& seen, nanoseconds idle, const Limits& limits) {
  if (seen.peak_memory_kb > limits.memory_kb) return Ending::memory_limit;
  if (seen.output_bytes > limits.output_bytes) return Ending::output_limit;
  if (seen.cpu > limits.cpu) return Ending::cpu_limit;
  // Waiting at the end of its leash is not the process's own idleness.
  const nanoseconds held = (1 + seen.cpu / nanoseconds(sdk::leash_nanoseconds)) * longest_wait;
  if (idle > limits.idle + held) return Ending::idle_limit;
  return Ending::replied;
}

}  // namespace

/// Of each pair, the first end is ours and the second the child's.
struct Process::Pipes {
  Pipes() {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) fail_to("create a pipe", errno);
    output = {Descriptor(ends[0]), Descriptor(ends[1])};
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
      fail_to("create a channel", errno);
    channel = {Descriptor(ends[0]), Descriptor(ends[1])};
  }

  std::pair<Descriptor, Descriptor> output;
  std::pair<Descriptor, Descriptor> channel;
};

Process::Process(const Command& command) : Process(command, Pipes()) {}

Process::Process(const Command& command, Pipes pipes)
    : id_(spawn(command, std::move(pipes.output.second), std::move(pipes.channel.second))),
      role_(command.confinement ? command.confinement->role : Role::tool),
      output_(std::move(pipes.output.first)),
      channel_(std::move(pipes.channel.first)),
      meter_(id_),
      block_(std::make_unique_for_overwrite<char[]>(block_bytes)) {}

Process::~Process() {
  kill(-id_, SIGKILL);
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

/// Returns true if more may be waiting.
bool Process::receive_output(Observation& seen) {
  const ssize_t count = output_ ? read(output_.get(), block_.get(), block_bytes) : -1;
  if (count == 0) output_ = Descriptor();
  if (count <= 0) return false;
  seen.output_bytes += count;
  seen.output.append(block_.get(), count);
  if (seen.output.size() > 4 * kept_bytes_) {
    seen.output.erase(kept_bytes_, seen.output.size() - (2 * kept_bytes_));
  }
  return true;
}

void Process::receive_reply(Observation& seen) {
  const ssize_t count = recv(channel_.get(), block_.get(), block_bytes, MSG_DONTWAIT);
  if (count > 0) {
    seen.reply.append(block_.get(), count);
  } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
    channel_ = Descriptor();
  }
}

/// Moves what can be moved in both directions. Returns false if nothing happened within `wait`.
bool Process::transfer(std::string_view& request, Observation& seen, nanoseconds wait) {
  if (!request.empty()) {
    const ssize_t sent =
        send(channel_.get(), request.data(), request.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent > 0) request.remove_prefix(sent);
  }
  const timespec timeout{0, wait.count()};
  const auto channel_events = static_cast<short>(request.empty() ? POLLIN : POLLIN | POLLOUT);
  pollfd watched[] = {{output_.get(), POLLIN, 0}, {channel_.get(), channel_events, 0}};
  if (ppoll(watched, 2, &timeout, nullptr) == 0) return false;
  if (watched[0].revents != 0) receive_output(seen);
  if (watched[1].revents != 0) receive_reply(seen);
  return true;
}

bool Process::has_ended(Observation& seen) const {
  // Left unreaped, its id cannot be reused before the destructor has signalled the group.
  siginfo_t info{};
  rusage used{};  // The C library's waitid does not pass this on.
  if (syscall(SYS_waitid, P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT, &used) != 0) {
    fail_to("wait for a process", errno);
  }
  if (info.si_pid == 0) return false;
  seen.ending = info.si_code == CLD_EXITED ? Ending::exited : Ending::signalled;
  seen.code = info.si_status;
  refuse_shell_limits(seen, duration_of(used.ru_utime) + duration_of(used.ru_stime), role_);
  return true;
}

void Process::continue_if_stopped() const {
  // Only then: SIGCONT discards a stop that is on its way, and with it the timer's next round.
  siginfo_t info{};
  if (waitid(P_PID, id_, &info, WSTOPPED | WNOHANG) == 0 && info.si_pid != 0) kill(id_, SIGCONT);
}

Observation Process::exchange(std::string_view request,
                              const std::function<bool(std::string_view)>& complete, Limits limits,
                              const StopCheck& stop, const CpuLimit& cpu_limit) {
  Observation seen;
  kept_bytes_ = limits.kept_bytes;
  const nanoseconds cpu_before = meter_.cpu_time();
  nanoseconds idle{};
  // Closed descriptors mean that the end is near, so look for it often at first.
  nanoseconds closing_wait = std::chrono::microseconds(25);
  auto next_measurement = std::chrono::steady_clock::now() + longest_wait;
  for (;;) {
    if (interrupt_signal() != 0 || (stop && stop())) throw Cancelled();
    if (!output_) closing_wait = std::min(2 * closing_wait, longest_wait);
    const bool quiet = !transfer(request, seen, output_ ? longest_wait : closing_wait);
    const bool over = (complete && complete(seen.reply)) || (quiet && has_ended(seen));
    while (over && seen.output_bytes <= limits.output_bytes && receive_output(seen)) {
    }
    const auto now = std::chrono::steady_clock::now();
    if (!over && now < next_measurement) continue;
    next_measurement = now + longest_wait;
    const nanoseconds cpu = meter_.cpu_time() - cpu_before;
    // A process that naps in a loop does use a little CPU, and is idle all the same.
    if (!over && cpu - seen.cpu < longest_wait / 2 && meter_.asleep()) idle += longest_wait;
    seen.cpu = std::max(seen.cpu, cpu);
    if (limits.memory_kb != SIZE_MAX) {
      seen.peak_memory_kb = std::max(seen.peak_memory_kb, meter_.peak_memory_kb());
    }
    if (cpu_limit) limits.cpu = cpu_limit();
    if (const Ending limit = passed_limit(seen, idle, limits); limit != Ending::replied) {
      kill(-id_, SIGKILL);
      seen.ending = limit;
      return seen;
    }
    if (over) return seen;
    continue_if_stopped();
  }
}

Observation run(const Command& command, const Limits& limits, const StopCheck& stop) {
  return Process(command).exchange({}, {}, limits, stop);
}

Descriptor empty_memory_file(const char* name) {
  Descriptor file(memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!file) fail_to("create a file in memory", errno);
  return file;
}

Descriptor memory_file(std::string_view bytes, const char* name) {
  Descriptor file = empty_memory_file(name);
  write_all(file, bytes, "a file in memory");
  seal(file);
  return file;
}

void fill_memory_file(const Descriptor& empty, const Descriptor& original) {
  constexpr std::size_t most_at_once = std::size_t{1} << 30;
  off_t offset = 0;
  for (ssize_t moved = 1; moved != 0;) {
    moved = sendfile(empty.get(), original.get(), &offset, most_at_once);
    if (moved < 0) fail_to("copy a file in memory", errno);
  }
  seal(empty);
}

}  // namespace judge::sandbox

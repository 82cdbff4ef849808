#include "sandbox/shell_limits.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::sandbox {
namespace {

rlim_t shell_limit(int resource) {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(resource, &limit);
  return limit.rlim_cur;
}

/// A compiler's driver outlives the helper that got the signal, and names the signal.
bool died_of(const Observation& seen, Role role, int number, std::string_view name) {
  return (seen.ending == Ending::signalled && seen.code == number) ||
         (role == Role::tool && contains(seen.output, name));
}

}  // namespace

void refuse_shell_limits(const Observation& seen, std::chrono::nanoseconds lifetime, Role role) {
  if (seen.succeeded()) return;
  const rlim_t seconds = shell_limit(RLIMIT_CPU);
  // The kernel counts in ticks, and so may strike somewhat early.
  if (std::chrono::duration<double>(lifetime).count() > 0.8 * static_cast<double>(seconds) &&
      (died_of(seen, role, SIGKILL, "Killed") || died_of(seen, role, SIGXCPU, "CPU time limit"))) {
    throw Fault(
        fmt::format("This shell ends each process after {} s of processor time (`ulimit -t`), "
                    "which is too little to judge this. Raise that limit, or use a new shell.",
                    seconds));
  }
  // A solution runs on a stack that the runner makes for it.
  const rlim_t stack_bytes = shell_limit(RLIMIT_STACK);
  if (role == Role::tool && stack_bytes < (8 << 20) &&
      (died_of(seen, role, SIGSEGV, "Segmentation fault") || contains(seen.output, "Stack dump"))) {
    throw Fault(
        fmt::format("The compiler crashed, since this shell limits the stack to {} (`ulimit -s`). "
                    "Raise that limit to 8192, or use a new shell.",
                    format_bytes(stack_bytes)));
  }
}

}  // namespace judge::sandbox

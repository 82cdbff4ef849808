#include "sandbox/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <cerrno>
#include <csignal>
#include <memory>
#include <string>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::sandbox {
namespace {

// A filter is compiled once, but each process may signal only itself. This stands for its id.
constexpr std::uint32_t own_id_placeholder = 0x7E57AB1E;

constexpr std::string_view harmless_calls =
    "read readv pread64 write writev lseek close dup dup2 dup3 pipe pipe2 poll ppoll "
    "fstat newfstatat stat lstat statx access faccessat faccessat2 readlink readlinkat getcwd "
    "getdents64 brk mmap munmap mremap mprotect madvise futex set_robust_list set_tid_address "
    "rseq arch_prctl rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall pause "
    "clock_gettime clock_getres gettimeofday time times getrusage nanosleep clock_nanosleep "
    "sched_yield sched_getaffinity getrandom getrlimit getpid gettid getuid geteuid getgid "
    "getegid uname sysinfo execve exit exit_group";

constexpr std::string_view tool_calls =
    "clone fork vfork wait4 waitid getppid getpgrp chdir umask unlink unlinkat rename renameat "
    "renameat2 ftruncate pwrite64 fallocate fstatfs statfs setrlimit rt_sigsuspend";

std::vector<sock_filter> compile(Role role) {
  const std::unique_ptr<void, decltype(&seccomp_release)> context(
      seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release);
  bool ok = context != nullptr;
  const auto add = [&](std::uint32_t action, std::string_view name,
                       std::initializer_list<scmp_arg_cmp> conditions) {
    const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
    if (number < 0) return;  // This architecture has no such call.
    ok = ok && seccomp_rule_add_array(context.get(), action, number, conditions.size(),
                                      conditions.begin()) == 0;
  };
  const auto allow = [&](std::string_view names, std::initializer_list<scmp_arg_cmp> when = {}) {
    for (const std::string_view name : split(names, ' ')) add(SCMP_ACT_ALLOW, name, when);
  };
  const auto equals = [](unsigned argument, scmp_datum_t value) {
    return scmp_arg_cmp{argument, SCMP_CMP_EQ, value, 0};
  };
  const auto masked = [](unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
    return scmp_arg_cmp{argument, SCMP_CMP_MASKED_EQ, mask, value};
  };

  allow(harmless_calls);
  // With SIGCONT a process would slip its leash; see runtime/leash.hpp.
  allow("kill", {equals(0, own_id_placeholder), {1, SCMP_CMP_NE, SIGCONT, 0}});
  allow("tgkill", {equals(0, own_id_placeholder), {2, SCMP_CMP_NE, SIGCONT, 0}});
  // F_SETOWN is left out: it sends signals to other processes.
  for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_DUPFD, F_DUPFD_CLOEXEC}) {
    allow("fcntl", {equals(1, command)});
  }
  // A filter cannot read clone3's flags. This error makes the C library use clone.
  add(SCMP_ACT_ERRNO(ENOSYS), "clone3", {});
  if (role == Role::tool) {
    allow(tool_calls);
    allow("open openat");
    allow("prlimit64", {equals(0, 0)});
  } else {
    constexpr int modifying = O_ACCMODE | O_CREAT | O_TRUNC;
    allow("open", {masked(1, modifying, O_RDONLY)});
    allow("openat", {masked(2, modifying, O_RDONLY)});
    allow("clone", {masked(0, CLONE_THREAD, CLONE_THREAD)});
    allow("prlimit64", {equals(0, 0), equals(2, 0)});
    // For putting on the leash, which then forbids the timer's calls.
    allow("timer_create timer_settime");
    allow("prctl", {equals(0, PR_SET_SECCOMP)});
  }

  // Not a file, which `ulimit -f` would cut short. The longest filter fits a pipe.
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) fail_to("create a pipe", errno);
  const Descriptor exported(ends[0]);
  ok = seccomp_export_bpf(context.get(), Descriptor(ends[1]).get()) == 0 && ok;
  std::vector<sock_filter> program(BPF_MAXINSNS);
  const ssize_t bytes =
      ok ? read(exported.get(), program.data(), program.size() * sizeof(sock_filter)) : 0;
  if (bytes <= 0) {
    throw Fault("Cannot build the system call filter. The judge needs a kernel with seccomp.");
  }
  program.resize(bytes / sizeof(sock_filter));
  return program;
}

template <Role role>
const std::vector<sock_filter>& compiled() {
  static const std::vector<sock_filter> program = compile(role);
  return program;
}

}  // namespace

SyscallFilter::SyscallFilter(Role role)
    : program_(role == Role::tool ? compiled<Role::tool>() : compiled<Role::solution>()) {}

bool SyscallFilter::enforce() {
  const pid_t own_id = getpid();
  for (sock_filter& instruction : program_) {
    if (instruction.k == own_id_placeholder) instruction.k = own_id;
  }
  const sock_fprog program{static_cast<unsigned short>(program_.size()), program_.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace judge::sandbox

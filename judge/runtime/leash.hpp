#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <cerrno>
#include <csignal>
#include <cstddef>
#include <ctime>
#include <iterator>

// The judge enforces limits by watching, so a solution must not run while the judge does not, as
// after Ctrl-Z. Resource limits cannot see to that: SIGXCPU can be blocked, and a bound on address
// space would refuse the sanitizers and arrays that are large but hardly used.
namespace judge::sdk {

/// The processor time that a process on the leash gets before it needs the judge again.
constexpr long leash_nanoseconds = 100'000'000;

/// From now on the kernel stops this process after each such stretch, and `sandbox::Process` lets
/// it go on. Nothing that the process does later undoes this. If the kernel has no timer to spare,
/// the judge's watching is all there is.
inline void put_on_leash() {
  sigevent stop{};
  stop.sigev_notify = SIGEV_SIGNAL;
  stop.sigev_signo = SIGSTOP;
  timer_t timer{};
  if (timer_create(CLOCK_PROCESS_CPUTIME_ID, &stop, &timer) != 0) return;
  const itimerspec stretches{{0, leash_nanoseconds}, {0, leash_nanoseconds}};
  timer_settime(timer, 0, &stretches, nullptr);

  // Of the calls that the sandbox allows, these could disarm the timer, answer it or drop it.
  sock_filter refusals[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_timer_settime, 3, 0),
                            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_timer_create, 2, 0),
                            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execve, 1, 0),
                            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
                            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)};
  const sock_fprog filter{std::size(refusals), refusals};
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter, 0, 0);
}

}  // namespace judge::sdk

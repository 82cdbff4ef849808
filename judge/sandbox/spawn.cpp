#include "sandbox/spawn.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <semaphore.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <mutex>
#include <thread>

#include "base/error.hpp"
#include "base/files.hpp"
#include "sandbox/file_rules.hpp"
#include "sandbox/process.hpp"
#include "sandbox/separate_user.hpp"
#include "sandbox/syscall_filter.hpp"

namespace judge::sandbox {
namespace {

/// All that the child needs, prepared by the parent: the two share memory until exec.
struct Launch {
  const Command& command;
  std::string program;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  std::vector<int> descriptors;
  std::optional<SeparateUser> user;
  std::optional<FileRules> file_rules;
  std::optional<SyscallFilter> filter;
  pid_t parent = getpid();
  pid_t child = -1;
  const char* failed_step = nullptr;
  int error = 0;
};

/// Zero leaves a limit as it is, and so does a value above what the user is allowed.
void lower_limit(int resource, rlim_t value, rlim_t grace = 0) {
  const rlimit limit{value, value + grace};
  if (value != 0) setrlimit(resource, &limit);
}

/// The judge's caller may have left descriptors open that the child must not get.
void close_all_on_exec() {
  constexpr unsigned close_on_exec = 1U << 2;
  if (syscall(SYS_close_range, 0, ~0U, close_on_exec) == 0) return;
  rlimit open_files{};  // Kernels before 5.11.
  getrlimit(RLIMIT_NOFILE, &open_files);
  for (int number = 0; number < static_cast<int>(open_files.rlim_cur); ++number) {
    fcntl(number, F_SETFD, FD_CLOEXEC);
  }
}

/// Returns the step that failed.
const char* become_command(Launch& launch) {
  const Command& command = launch.command;
  // First, since a change of user clears the parent-death signal.
  if (launch.user && !launch.user->become()) return "change the user of";
  if (setsid() < 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != launch.parent) {
    return "detach";
  }
  if (chdir(command.directory.c_str()) != 0) return "enter the folder of";
  close_all_on_exec();
  // Copies first, so that filling the low numbers cannot overwrite a source.
  const int count = static_cast<int>(launch.descriptors.size());
  for (int& source : launch.descriptors) {
    if (source < count) source = fcntl(source, F_DUPFD_CLOEXEC, count);
    if (source < 0) return "connect";
  }
  // No low number may be free when the file rules open the descriptor that they keep.
  for (int number = 0; number < count; ++number) {
    if (fcntl(number, F_GETFD) < 0) dup2(launch.descriptors[number], number);
  }
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return "drop the privileges of";
  if (launch.file_rules && !launch.file_rules->enforce()) return "apply Landlock to";
  for (int number = 0; number < count; ++number) {
    if (dup2(launch.descriptors[number], number) < 0) return "connect";
  }

  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  lower_limit(RLIMIT_AS, command.address_space_bytes);
  lower_limit(RLIMIT_FSIZE, command.file_bytes);
  lower_limit(RLIMIT_CPU, command.cpu_seconds, 1);
  // Runs repeat exactly, and older sanitizers survive kernels that randomise more address bits.
  personality(ADDR_NO_RANDOMIZE);
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  if (launch.filter && !launch.filter->enforce()) return "apply seccomp to";
  execve(launch.program.c_str(), launch.arguments.data(), launch.environment.data());
  return "start";
}

int child_main(void* argument) {
  Launch& launch = *static_cast<Launch*>(argument);
  launch.failed_step = become_command(launch);
  launch.error = errno;
  _exit(127);
}

/// The parent-death signal comes when the parent *thread* ends, so one thread that never ends
/// starts every child.
class Spawner {
 public:
  Spawner() {
    sem_init(&asked_, 0, 0);
    sem_init(&started_, 0, 0);
    std::thread([this] { serve(); }).detach();
  }

  void start(Launch& launch) {
    const std::scoped_lock lock(one_at_a_time_);
    launch_ = &launch;
    sem_post(&asked_);
    await(started_);
  }

 private:
  static void await(sem_t& semaphore) {
    while (sem_wait(&semaphore) != 0) {
    }
  }

  [[noreturn]] void serve() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, nullptr);
    alignas(16) static char stack[1 << 16];
    for (;;) {
      await(asked_);
      launch_->child =
          clone(child_main, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, launch_);
      if (launch_->child < 0) {
        launch_->failed_step = "create a process for";
        launch_->error = errno;
      }
      sem_post(&started_);
    }
  }

  std::mutex one_at_a_time_;
  sem_t asked_{};
  sem_t started_{};
  Launch* launch_ = nullptr;
};

/// The cache may be on a drive that is mounted noexec. The runner then starts from memory, where
/// the solutions that it loads are anyway.
Descriptor copy_if_not_executable(const Command& command) {
  const std::string& program = command.arguments[0];
  struct statvfs drive{};
  if (!command.confinement || command.confinement->role != Role::solution ||
      statvfs(program.c_str(), &drive) != 0 || (drive.f_flag & ST_NOEXEC) == 0) {
    return {};
  }
  const Descriptor copy = memory_file(read_bytes(program).value_or(""), "runner");
  // Clear of the numbers that the child's descriptors will take.
  Descriptor moved(fcntl(copy.get(), F_DUPFD_CLOEXEC, 4 + command.descriptors.size()));
  if (!moved) fail_to("start " + program, errno);
  return moved;
}

}  // namespace

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

pid_t spawn(const Command& command, Descriptor output, Descriptor channel) {
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  if (!nothing) fail_to("open /dev/null", errno);
  const Descriptor copy = copy_if_not_executable(command);
  Launch launch{
      .command = command,
      .program = copy ? fmt::format("/proc/self/fd/{}", copy.get()) : command.arguments[0],
      .arguments = pointers_to(command.arguments),
      .environment = pointers_to(command.environment),
      .descriptors = {nothing.get(), output.get(), output.get(), channel.get()}};
  launch.descriptors.insert(launch.descriptors.end(), command.descriptors.begin(),
                            command.descriptors.end());
  if (command.confinement) {
    if (command.confinement->separate_user) launch.user.emplace(*command.confinement);
    launch.file_rules.emplace(*command.confinement);
    launch.filter.emplace(command.confinement->role);
  }
  static auto* const spawner = new Spawner;
  spawner->start(launch);
  if (launch.failed_step != nullptr) {
    if (launch.child > 0) waitpid(launch.child, nullptr, 0);
    fail_to(fmt::format("{} {}", launch.failed_step, command.arguments[0]), launch.error,
            copy ? "Its drive is mounted noexec. Set XDG_CACHE_HOME to a folder on another." : "");
  }
  return launch.child;
}

}  // namespace judge::sandbox

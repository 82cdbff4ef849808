#include "testing/child.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace judge::testing {

bool eventually(const std::function<bool()>& condition, std::chrono::seconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return true;
}

Child::Child(const std::vector<std::string>& arguments, const Environment& environment,
             const fs::path& folder, const std::function<void()>& before_exec) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) throw std::runtime_error("cannot create a pipe");
  const Descriptor childs_end(ends[0]);
  input_ = Descriptor(ends[1]);
  std::signal(SIGPIPE, SIG_IGN);
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot fork");
  if (id_ > 0) return;
  dup2(childs_end.get(), STDIN_FILENO);
  for (const auto& [name, number] : {std::pair("out", STDOUT_FILENO), {"err", STDERR_FILENO}}) {
    dup2(open((scratch_.path() / name).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), number);
  }
  for (const auto& [name, value] : environment) {
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
  }
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  std::signal(SIGPIPE, SIG_DFL);
  if (before_exec) before_exec();
  if (chdir(folder.c_str()) == 0) execvp(words[0], words.data());
  _exit(127);
}

Child::~Child() {
  if (id_ == 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Child::type(std::string_view text) {
  write_all(input_, text, "the child's input");
}

void Child::signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

std::string Child::out() const {
  return read_bytes(scratch_.path() / "out").value_or("");
}

bool Child::prints(std::string_view text) {
  return eventually([&] {
    const std::size_t found = out().find(text, seen_);
    if (found != std::string::npos) seen_ = found + text.size();
    return found != std::string::npos;
  });
}

Finished Child::finish() {
  input_ = Descriptor();
  int status = 0;
  rusage usage{};
  siginfo_t ended{};
  waitid(P_PID, id_, &ended, WEXITED | WNOWAIT);
  clockid_t clock{};
  timespec own{};
  if (clock_getcpuclockid(id_, &clock) == 0) clock_gettime(clock, &own);
  wait4(std::exchange(id_, 0), &status, 0, &usage);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(),
          read_bytes(scratch_.path() / "err").value_or(""), usage.ru_maxrss,
          (static_cast<double>(own.tv_sec) * 1e3) + (static_cast<double>(own.tv_nsec) / 1e6)};
}

}  // namespace judge::testing

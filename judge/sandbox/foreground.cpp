#include "sandbox/foreground.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/error.hpp"
#include "sandbox/interrupt.hpp"
#include "sandbox/spawn.hpp"

namespace judge::sandbox {

void run_in_foreground(const std::vector<std::string>& arguments) {
  pid_t child = 0;
  if (const int error = posix_spawn(&child, arguments[0].c_str(), nullptr, nullptr,
                                    pointers_to(arguments).data(), environ)) {
    fail_to("start " + arguments[0], error);
  }
  signal(SIGINT, SIG_IGN);
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) kill(child, SIGTERM);
  catch_interrupts();
}

}  // namespace judge::sandbox

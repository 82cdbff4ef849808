#include "base/program.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "base/error.hpp"
#include "base/json.hpp"

namespace judge {
namespace {

constexpr rlim_t usual_stack_bytes = 8 << 20;
constexpr rlim_t usual_open_files = 1024;

void raise_toward(int resource, rlim_t wanted) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur >= wanted) return;
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

}  // namespace

void prepare_program() {
  // Else the next file opened would take the number, and with it the output. Using these fails.
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(number, F_GETFD) < 0) open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
  std::signal(SIGXFSZ, SIG_IGN);  // The write then fails, and says why.
  raise_toward(RLIMIT_NOFILE, usual_open_files);
  raise_toward(RLIMIT_STACK, usual_stack_bytes);
  pthread_attr_t threads;
  pthread_attr_init(&threads);
  pthread_attr_setstacksize(&threads, usual_stack_bytes);
  pthread_setattr_default_np(&threads);
  pthread_attr_destroy(&threads);
}

void write_output(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    fail_to("write to standard output", errno, "Send it somewhere else.");
  }
}

int report_failure(const std::exception& error, bool json,
                   const std::function<void(std::string_view)>& warn) {
  try {
    json ? write_output(dump({{"error", error.what()}}) + "\n") : warn(error.what());
  } catch (const Fault&) {
    warn(error.what());
  }
  return dynamic_cast<const InputError*>(&error) != nullptr ? status::bad_input : status::fault;
}

}  // namespace judge

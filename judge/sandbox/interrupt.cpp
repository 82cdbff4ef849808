#include "sandbox/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace judge::sandbox {
namespace {

std::atomic<int> received;

}  // namespace

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int number) { received = number; };
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaction(number, &action, nullptr);
  // A caller that ignores SIGCHLD would leave us unable to learn how a child ended.
  signal(SIGCHLD, SIG_DFL);
}

int interrupt_signal() {
  return received;
}

}  // namespace judge::sandbox

#pragma once

#include <stdexcept>
#include <string_view>

namespace judge {

/// The user's command or input is wrong. The text names the cause and the remedy. Exit status 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The judge, the kit or the machine is at fault, never the learner. Exit status 3.
struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The caller, or Ctrl-C, asked for the work to stop.
struct Cancelled : std::exception {
  const char* what() const noexcept override { return "cancelled"; }
};

/// Throws the Fault "Cannot ACTION: REASON. REMEDY" for an errno. If the machine has run out of
/// something, such as disk space or open files, the remedy for that is given instead.
[[noreturn]] void fail_to(std::string_view action, int error, std::string_view remedy = {});

/// Throws only in that case: a shortage must never pass for a missing file.
void fail_if_shortage(std::string_view action, int error);

}  // namespace judge

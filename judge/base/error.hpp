#pragma once

#include <stdexcept>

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

}  // namespace judge

#pragma once

#include <chrono>

#include "sandbox/process.hpp"

namespace judge::sandbox {

/// Throws Fault, with the remedy, if the process ended because of a limit that the judge inherited
/// from the user's shell. That is no failure of the solution or the file being compiled.
/// `lifetime` is all the processor time that it and its children used.
void refuse_shell_limits(const Observation& seen, std::chrono::nanoseconds lifetime, Role role);

}  // namespace judge::sandbox

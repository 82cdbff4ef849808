#pragma once

#include <sys/types.h>

#include "base/descriptor.hpp"
#include "sandbox/command.hpp"

namespace judge::sandbox {

/// The null-terminated array that exec takes. It points into `words`.
std::vector<char*> pointers_to(const std::vector<std::string>& words);

/// Starts `command` in a session of its own, with no input, with `output` as its standard output
/// and error, and with `channel` as descriptor 3. It dies if the judge does. Throws Fault.
pid_t spawn(const Command& command, Descriptor output, Descriptor channel);

}  // namespace judge::sandbox

#pragma once

#include "sandbox/command.hpp"

namespace judge::sandbox {

/// Starts a trusted program that outlives the judge, unconfined and with none of its descriptors.
/// It does not wait, and does nothing if the program cannot start.
void start_detached(const Command& command);

}  // namespace judge::sandbox

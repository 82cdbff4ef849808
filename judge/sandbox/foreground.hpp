#pragma once

#include <string>
#include <vector>

namespace judge::sandbox {

/// Runs a trusted interactive program on the user's terminal, unconfined, and waits for it.
/// Ctrl-C belongs to that program meanwhile. Throws Fault if it cannot start.
void run_in_foreground(const std::vector<std::string>& arguments);

}  // namespace judge::sandbox

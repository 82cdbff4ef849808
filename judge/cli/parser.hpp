#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge::cli {

struct Invocation {
  const Command* command = nullptr;  ///< Null for `judge` alone, and with `help`.
  Arguments arguments;
  Audience audience = Audience::learners;  ///< The command's own, and the global ones.
  std::string help;                        ///< The text asked for by --help or --version.
};

/// --json, --kit and --workspace, which every command takes.
std::vector<Option> global_options();

/// Throws InputError.
Invocation parse_command_line(const std::vector<CommandGroup>& groups, int count, char** words);

}  // namespace judge::cli

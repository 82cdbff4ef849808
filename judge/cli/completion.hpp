#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge::cli {

/// What the last of `words`, which follow the program's name, may become. Empty where a file's
/// name is due, so that the shell offers those. `problems` lists the kit that the words name.
std::vector<std::string> completions(
    const std::vector<CommandGroup>& groups, const std::vector<std::string>& words,
    const std::function<std::vector<std::string>(const Arguments&)>& problems);

}  // namespace judge::cli

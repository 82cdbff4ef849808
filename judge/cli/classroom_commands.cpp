#include "cli/commands.hpp"

namespace judge::cli {

std::vector<Command> classroom_commands() {
  return {};
}

}  // namespace judge::cli

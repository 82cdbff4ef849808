#include "cli/commands.hpp"

namespace judge::cli {

std::vector<Command> trace_commands() {
  return {};
}

}  // namespace judge::cli

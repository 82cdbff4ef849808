#include "cli/commands.hpp"

namespace judge::cli {

std::vector<Command> serve_commands() {
  return {};
}

}  // namespace judge::cli

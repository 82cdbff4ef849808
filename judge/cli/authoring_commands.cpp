#include "cli/commands.hpp"

namespace judge::cli {

std::vector<Command> authoring_commands() {
  return {};
}

}  // namespace judge::cli

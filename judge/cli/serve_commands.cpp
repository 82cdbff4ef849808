#include <fmt/core.h>
#include <unistd.h>

#include <cstring>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "sandbox/command.hpp"

namespace judge::cli {
namespace {

int serve(Context& context, const Arguments& arguments) {
  const long long port = arguments.number("--port", 0, 65535, -1);
  const fs::path kit = context.kit().root();
  const fs::path workspace = context.workspace().root();
  if (!sandbox::confines_files()) context.terminal().warn(landlock_warning);
  const fs::path server = toolchain::sibling_program("judge-serve");
  execl(server.c_str(), server.c_str(), kit.c_str(), workspace.c_str(),
        port < 0 ? "usual" : std::to_string(port).c_str(), context.json() ? "json" : "text",
        nullptr);
  throw Fault(fmt::format("Cannot start {}: {}. Build or install the judge again.", server.string(),
                          std::strerror(errno)));
}

}  // namespace

std::vector<Command> serve_commands() {
  return {{"serve",
           "Practise in your browser, on the same workspace",
           {{"--port", Option::Kind::optional,
             "The port; 0 takes any free one (8451, or any if that is taken)", "N"}},
           "judge serve\njudge serve --port 0",
           serve}};
}

}  // namespace judge::cli

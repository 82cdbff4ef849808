#include <algorithm>
#include <csignal>

#include "base/program.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/completion.hpp"
#include "cli/context.hpp"
#include "cli/parser.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::cli {
namespace {

int dispatch(Terminal& terminal, int count, char** words) {
  const std::vector<CommandGroup> groups = all_commands();
  // The shells' completion scripts call this, with words that need not parse.
  if (count > 1 && std::string_view(words[1]) == "--complete") {
    const auto problems = [&](const Arguments& given) {
      return Context(terminal, given).kit().slugs();
    };
    for (const std::string& word : completions(groups, {words + 2, words + count}, problems)) {
      terminal.write(printable(word) + "\n");
    }
    return status::done;
  }
  const Invocation invocation = parse_command_line(groups, count, words);
  if (!invocation.help.empty()) {
    terminal.write(invocation.help);
    return status::done;
  }
  Context context(terminal, invocation.arguments, invocation.audience);
  if (invocation.command == nullptr) return say_what_is_next(context);
  return invocation.command->run(context, invocation.arguments);
}

int run_reporting_errors(int count, char** words) {
  Terminal terminal;
  try {
    const int exit_status = dispatch(terminal, count, words);
    return terminal.lost_output() ? status::fault : exit_status;
  } catch (const std::exception& error) {
    if (sandbox::interrupt_signal() != 0) return status::fault;
    // The command line itself may be what is wrong, so this cannot wait for the parser.
    const bool json = std::find(words, words + count, std::string_view("--json")) != words + count;
    return report_failure(error, json, [&](std::string_view text) { terminal.warn(text); });
  }
}

}  // namespace
}  // namespace judge::cli

int main(int count, char** words) {
  judge::prepare_program();
  judge::sandbox::catch_interrupts();
  const int exit_status = judge::cli::run_reporting_errors(count, words);
  // A shell stops a loop on Ctrl-C only if the command died of the signal.
  if (const int number = judge::sandbox::interrupt_signal()) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
  return exit_status;
}

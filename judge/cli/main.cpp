#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "base/json.hpp"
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
  Context context(terminal, invocation.arguments);
  if (invocation.command == nullptr) return say_what_is_next(context);
  return invocation.command->run(context, invocation.arguments);
}

int run_reporting_errors(int count, char** words) {
  Terminal terminal;
  const auto fail = [&](const std::exception& error, int exit_status) {
    if (sandbox::interrupt_signal() != 0) return exit_status;
    // The command line itself may be what is wrong, so this cannot wait for the parser.
    if (std::find(words, words + count, std::string_view("--json")) != words + count) {
      terminal.write(dump({{"error", error.what()}}) + "\n");
    } else {
      terminal.warn(error.what());
    }
    return exit_status;
  };
  try {
    return dispatch(terminal, count, words);
  } catch (const InputError& error) {
    return fail(error, status::bad_input);
  } catch (const std::exception& error) {
    return fail(error, status::fault);
  }
}

}  // namespace
}  // namespace judge::cli

int main(int count, char** words) {
  judge::sandbox::catch_interrupts();
  const int exit_status = judge::cli::run_reporting_errors(count, words);
  // A shell stops a loop on Ctrl-C only if the command died of the signal.
  if (const int number = judge::sandbox::interrupt_signal()) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
  return exit_status;
}

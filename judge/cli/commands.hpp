#pragma once

#include <vector>

#include "cli/command.hpp"

// Each function has a file of its own.
namespace judge::cli {

std::vector<Command> course_commands();
std::vector<Command> judging_commands();
std::vector<Command> history_commands();
std::vector<Command> watch_commands();
std::vector<Command> trace_commands();
std::vector<Command> serve_commands();
std::vector<Command> doctor_commands();
std::vector<Command> authoring_commands();
std::vector<Command> verify_commands();
std::vector<Command> harden_commands();
std::vector<Command> classroom_commands();
std::vector<Command> handout_commands();
std::vector<Command> kit_add_commands();

/// `judge` alone.
int say_what_is_next(Context& context);

inline std::vector<CommandGroup> all_commands() {
  const auto joined = [](std::initializer_list<std::vector<Command>> parts) {
    std::vector<Command> commands;
    for (const auto& part : parts) commands.insert(commands.end(), part.begin(), part.end());
    return commands;
  };
  return {{"For learners",
           joined({course_commands(), judging_commands(), watch_commands(), history_commands(),
                   trace_commands(), serve_commands(), doctor_commands(), kit_add_commands()})},
          {"For instructors",
           joined({authoring_commands(), verify_commands(), harden_commands(), handout_commands(),
                   classroom_commands()}),
           Audience::instructors}};
}

}  // namespace judge::cli

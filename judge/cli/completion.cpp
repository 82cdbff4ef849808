#include "cli/completion.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "cli/parser.hpp"

namespace judge::cli {
namespace {

/// What the finished words of a command line have settled.
struct LineSoFar {
  std::string name;  ///< The words of the command's name, each followed by a space.
  const Command* command = nullptr;
  std::vector<Option> options = global_options();
  Arguments arguments;
  std::size_t positionals = 0;
  std::string awaiting;  ///< The option whose value comes next.

  void read(const std::string& word, const std::vector<CommandGroup>& groups) {
    if (!awaiting.empty()) {
      arguments.values[std::exchange(awaiting, "")] = {word};
    } else if (word.starts_with('-')) {
      const auto option = std::ranges::find(options, word, &Option::name);
      if (option != options.end() && option->kind != Option::Kind::flag) awaiting = word;
    } else if (command != nullptr) {
      ++positionals;
    } else {
      name += word + " ";
      for (const CommandGroup& group : groups) {
        for (const Command& each : group.commands) {
          if (each.name + " " == name) command = &each;
        }
      }
      if (command != nullptr) std::ranges::copy(command->options, std::back_inserter(options));
    }
  }

  bool expects_problem() const {
    std::size_t place = 0;
    for (const Option& option : options) {
      if (option.name.starts_with('-')) continue;
      if (place++ == positionals || option.kind == Option::Kind::many) {
        return option.name.starts_with("PROBLEM");
      }
    }
    return false;
  }
};

}  // namespace

std::vector<std::string> completions(
    const std::vector<CommandGroup>& groups, const std::vector<std::string>& words,
    const std::function<std::vector<std::string>(const Arguments&)>& problems) {
  if (words.empty()) return {};
  LineSoFar line;
  for (std::size_t index = 0; index + 1 < words.size(); ++index) line.read(words[index], groups);
  if (!line.awaiting.empty()) return {};
  std::set<std::string> offered;
  if (words.back().starts_with('-')) {
    offered.insert("--help");
    for (const Option& option : line.options) offered.insert(option.name);
  } else if (line.command == nullptr) {
    for (const CommandGroup& group : groups) {
      for (const Command& command : group.commands) {
        if (!command.name.starts_with(line.name)) continue;
        offered.emplace(
            split(std::string_view(command.name).substr(line.name.size()), ' ').front());
      }
    }
  } else if (line.expects_problem()) {
    for (std::string& slug : problems(line.arguments)) offered.insert(std::move(slug));
  }
  std::erase_if(offered, [&](const std::string& word) { return !word.starts_with(words.back()); });
  return {offered.begin(), offered.end()};
}

}  // namespace judge::cli

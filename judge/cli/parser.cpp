#include "cli/parser.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/build_info.hpp"

namespace judge::cli {
namespace {

using Kind = Option::Kind;

constexpr const char* first_steps = R"(Examples:
  judge start combinations     copy the template into your workspace
  judge watch combinations     judge it every time you save
  judge submit combinations    run the hidden cases
  judge run --help             one command's options and examples)";

void add_options(CLI::App& app, const std::vector<Option>& options) {
  for (const Option& option : options) {
    if (option.kind == Kind::flag) {
      app.add_flag(option.name)->description(option.help);
      continue;
    }
    CLI::Option* added = app.add_option(option.name, CLI::callback_t(), option.help);
    added->type_name(option.name.starts_with('-') ? option.value_name : "");
    added->required(option.kind == Kind::required);
    if (option.kind == Kind::many) added->expected(1, -1)->allow_extra_args()->take_all();
  }
}

void collect(const CLI::App& app, const std::vector<Option>& options, Arguments& arguments) {
  for (const Option& option : options) {
    const CLI::Option* given = app.get_option(option.name);
    if (given->count() > 0) arguments.values[option.name] = given->results();
  }
}

/// For "case add", the parent "case" is made too, and described by its first command in each group.
CLI::App* add_command(CLI::App& root, const Command& command, const std::string& heading) {
  CLI::App* app = &root;
  for (const std::string_view word : split(command.name, ' ')) {
    if (app != &root) app->require_subcommand(1);
    const auto existing =
        app->get_subcommands([&](CLI::App* sub) { return sub->get_name() == word; });
    app = existing.empty() ? app->add_subcommand(std::string(word), command.summary) : existing[0];
    if (existing.empty()) app->group(heading);
    if (app->get_group() != heading && !contains(app->get_description(), "\n")) {
      app->description(app->get_description() + "\n" + command.summary);
    }
  }
  add_options(*app, command.options);
  app->footer("Examples:\n" + indent(command.examples) +
              "\nEvery command also takes --json, --kit and --workspace.");
  return app;
}

[[noreturn]] void refuse(const CLI::App& root, const CLI::ParseError& error) {
  std::string path = "judge";
  const CLI::App* app = &root;
  while (!app->get_subcommands().empty()) {
    app = app->get_subcommands().front();
    path += " " + app->get_name();
  }
  const std::vector<std::string> unread = root.remaining(true);
  if (app != &root || unread.empty() || unread.front().starts_with('-')) {
    throw InputError(fmt::format("{}. See `{} --help`.", error.what(), path));
  }
  std::vector<std::string> names;
  for (const CLI::App* command : root.get_subcommands({})) names.push_back(command->get_name());
  const std::vector<std::string> nearest = nearest_names(unread.front(), names);
  throw InputError(fmt::format("There is no command \"{}\". {}`judge --help` lists them.",
                               unread.front(),
                               nearest.empty() ? "" : "Did you mean " + nearest.front() + "? "));
}

}  // namespace

std::vector<Option> global_options() {
  return {{"--json", Kind::flag, "Print one JSON object and nothing else"},
          {"--kit", Kind::optional, "The folder of problems (JUDGE_KIT)", "DIR"},
          {"--workspace", Kind::optional, "Your folder (JUDGE_WORKSPACE, else ~/judge-workspace)",
           "DIR"}};
}

Invocation parse_command_line(const std::vector<CommandGroup>& groups, int count, char** words) {
  CLI::App root("An offline judge for practising backtracking in C++.", "judge");
  root.fallthrough()->require_subcommand(0, 1)->footer(first_steps);
  root.set_version_flag("--version", std::string("judge ") + version);
  add_options(root, global_options());
  std::vector<std::tuple<const CLI::App*, const Command*, Audience>> apps;
  for (const CommandGroup& group : groups) {
    for (const Command& command : group.commands) {
      apps.emplace_back(add_command(root, command, group.heading), &command, group.audience);
    }
  }
  try {
    root.parse(count, words);
  } catch (const CLI::CallForVersion&) {
    return {.help = root.version() + "\n"};
  } catch (const CLI::CallForHelp&) {
    return {.help = root.help()};
  } catch (const CLI::ParseError& error) {
    refuse(root, error);
  }
  Invocation invocation;
  collect(root, global_options(), invocation.arguments);
  for (const auto& [app, command, audience] : apps) {
    if (!app->parsed()) continue;
    invocation.command = command;
    invocation.audience = audience;
    collect(*app, command->options, invocation.arguments);
  }
  return invocation;
}

}  // namespace judge::cli

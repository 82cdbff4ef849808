#include "cli/assignment_argument.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"

namespace judge::cli {

classroom::Assignment assignment_of(const Context& context, const Arguments& arguments,
                                    const fs::path& base) {
  const std::vector<std::string> names = arguments.all("PROBLEM");
  if (names.empty())
    throw InputError("Name an assignment file, or at least one problem. `judge list` shows them.");
  if (std::ranges::any_of(names, classroom::names_assignment)) {
    if (names.size() > 1)
      throw InputError("An assignment file lists its own problems. Name only the file.");
    for (const char* option : {"--points", "--all-or-nothing", "--each-case", "--challenge"}) {
      if (!arguments.has(option)) continue;
      throw InputError(fmt::format(
          "The assignment file says how to score. Leave out {}, and edit the file.", option));
    }
    return classroom::load_assignment(base / names[0], context.kit());
  }
  classroom::Task task{.points = static_cast<double>(arguments.number("--points", 1, 10'000, 100)),
                       .challenge = arguments.has("--challenge")};
  if (arguments.has("--each-case")) task.scoring = classroom::Scoring::cases;
  if (arguments.has("--all-or-nothing")) task.scoring = classroom::Scoring::all_or_nothing;
  classroom::Assignment assignment;
  for (const std::string& name : names) {
    task.problem = context.kit().find(name);
    const auto is_same = [&](const classroom::Task& other) {
      return other.problem.slug == task.problem.slug;
    };
    if (std::ranges::none_of(assignment.tasks, is_same)) assignment.tasks.push_back(task);
  }
  assignment.title = assignment.tasks.front().problem.title;
  return assignment;
}

}  // namespace judge::cli

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "classroom/handout/handout.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"

namespace judge::cli {
namespace {

int write_handout(Context& context, const Arguments& arguments) {
  const std::string file = arguments.get("ASSIGNMENT").value();
  if (!classroom::names_assignment(file)) {
    throw InputError(fmt::format(
        "{} is no assignment file, whose name ends in .toml. See `judge handout --help`.",
        shorten(file, 200)));
  }
  const classroom::Assignment assignment = classroom::load_assignment(file, context.kit());
  fs::path zip = arguments.get("--out").value_or("");
  if (!zip.has_filename() || fs::is_directory(zip)) zip /= fs::path(file).stem() += ".zip";
  if (fs::exists(zip) && zip.extension() != ".zip") {
    throw InputError(zip.string() + " exists and is not a zip. Name another file with --out.");
  }
  const classroom::Handout handout = classroom::make_handout(context.toolchain(), assignment);
  make_folders(fs::absolute(zip).parent_path());
  replace_file(zip, handout.zip);
  std::string text = fmt::format("Wrote {}. Students run `judge kit add {}`.\n", zip.string(),
                                 shell_quote(zip.filename().native()));
  Json problems = Json::array();
  for (std::size_t at = 0; at < assignment.tasks.size(); ++at) {
    const kit::Problem& problem = assignment.tasks[at].problem;
    const bool is_public = fs::exists(default_kit() / "problems" / problem.slug);
    text += fmt::format("  {}: {}{}\n", problem.slug, count_of(handout.cases[at], "case"),
                        is_public ? "; every copy of the judge has a solution to this" : "");
    problems.push_back({{"slug", problem.slug}, {"cases", handout.cases[at]}});
  }
  context.report(
      printable(text),
      dump({{"zip", zip.string()}, {"title", assignment.title}, {"problems", problems}}));
  return status::done;
}

int add_to_kit(Context& context, const Arguments& arguments) {
  const classroom::AddedHandout added =
      classroom::add_handout(arguments.get("FILE").value(), context.workspace());
  std::string text = fmt::format("Added {}: {}.\nNext: `judge start {}`\n", added.title,
                                 join(added.slugs, ", "), added.slugs.front());
  if (added.is_update) {
    text = added.changes.empty() ? added.title + " is up to date.\n"
                                 : fmt::format("Updated {}. Your work is kept.\n{}", added.title,
                                               indent(join(added.changes, "\n")));
  }
  context.report(printable(text), dump({{"title", added.title},
                                        {"problems", added.slugs},
                                        {"updated", added.is_update},
                                        {"changes", added.changes}}));
  return status::done;
}

int remove_from_kit(Context& context, const Arguments& arguments) {
  const std::string title =
      classroom::remove_handout(arguments.get("TITLE").value(), context.workspace());
  context.report(
      printable(fmt::format("Removed {}. Your files and their history are kept.\n", title)),
      dump({{"title", title}}));
  return status::done;
}

}  // namespace

std::vector<Command> handout_commands() {
  return {{"handout",
           "Write the students' copy of an assignment, without solutions or hidden cases",
           {{"ASSIGNMENT", Option::Kind::required,
             "A file with format = 1, a title, and each [[problem]] with its slug and points"},
            {"--out", Option::Kind::optional, "The zip to write (named after the assignment file)",
             "FILE"}},
           "judge handout homework.toml --out homework.zip",
           write_handout}};
}

std::vector<Command> kit_add_commands() {
  return {{"kit add",
           "Take in an assignment from your instructor, or its update: `kit add FILE.zip`",
           {{"FILE", Option::Kind::required, "The handout, as you downloaded it"}},
           "judge kit add homework.zip",
           add_to_kit},
          {"kit remove",
           "Take out an assignment; your files stay",
           {{"TITLE", Option::Kind::required, "The assignment's title"}},
           "judge kit remove 'Homework 3'",
           remove_from_kit}};
}

}  // namespace judge::cli

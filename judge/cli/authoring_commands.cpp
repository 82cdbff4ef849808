#include <fmt/core.h>

#include <random>

#include "authoring/add_cases.hpp"
#include "authoring/copy_kit.hpp"
#include "authoring/new_problem.hpp"
#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "kit/notation.hpp"
#include "search/random_cases.hpp"

namespace judge::cli {
namespace {

std::optional<kit::Group> chosen_group(const Arguments& arguments) {
  const auto name = arguments.get("--group");
  if (!name) return std::nullopt;
  for (const kit::Group group : {kit::Group::sample, kit::Group::hidden, kit::Group::challenge}) {
    if (name_of(group) == *name) return group;
  }
  throw InputError(
      fmt::format("--group is sample, hidden or challenge, not \"{}\".", shorten(*name, 40)));
}

Json stored_case_json(const kit::Case& entry) {
  const bool spelled_out = entry.answer && !entry.answer->text.empty();
  return {{"name", entry.name},
          {"group", name_of(entry.group)},
          {"input", Json::parse(entry.input)},
          {"expected", spelled_out ? Json::parse(entry.answer->text) : Json()},
          {"file", entry.file}};
}

std::string stored_case_line(const kit::Case& entry, const kit::Problem& problem) {
  std::string answer = "(no answer yet)";
  if (entry.answer) {
    answer = entry.answer->text.empty() ? "(" + format_bytes(entry.answer->bytes) + ")"
                                        : shorten(entry.answer->text, 30);
  }
  return shorten(kit::describe_input(entry.input, problem.signature), 50) + "  ->  " + answer;
}

std::vector<std::string> inputs_to_add(Context& context, const Arguments& arguments,
                                       judging::Examiner& examiner) {
  const auto sources = std::ranges::count_if(std::array{"--input", "--file", "--random"},
                                             [&](const char* name) { return arguments.has(name); });
  if (sources > 1 || (sources == 0 && isatty(STDIN_FILENO) != 0)) {
    throw InputError("Give one of --input, --file and --random. See `judge case add --help`.");
  }
  if (arguments.has("--random")) {
    const search::RandomPlan plan{static_cast<std::size_t>(arguments.number(
                                      "--random", 1, authoring::max_cases_added_at_once, 1)),
                                  6, std::random_device()(), std::chrono::seconds(30)};
    std::vector<std::string> inputs;
    for (kit::Case& entry : random_cases(examiner, plan)) inputs.push_back(std::move(entry.input));
    return inputs;
  }
  std::optional<std::string> text = context.input();
  if (!text) {
    const std::string file = arguments.get("--file").value_or("-");
    text = read_text(file == "-" ? "/dev/stdin" : file, kit::max_input_bytes);
  }
  return kit::parse_inputs(*text, examiner.problem().signature);
}

int add_case(Context& context, const Arguments& arguments) {
  const kit::Problem problem = context.problem();
  const kit::Group group = chosen_group(arguments).value_or(kit::Group::hidden);
  judging::Examiner examiner(context.toolchain(), problem);
  const authoring::AddRequest request{inputs_to_add(context, arguments, examiner), group,
                                      arguments.get("--name").value_or(""),
                                      arguments.get("--expect")};
  context.terminal().progress("Checking " + count_of(request.inputs.size(), "input"));
  const authoring::Addition addition = authoring::add_cases(examiner, request);
  std::string text;
  Json added = Json::array();
  Json skipped = Json::array();
  for (const auto& [entry, duplicate] : addition.cases) {
    (duplicate ? skipped : added).push_back(stored_case_json(entry));
    text += fmt::format("{} {}: {}\n", duplicate ? "Skipped a duplicate of" : "Added", entry.name,
                        stored_case_line(entry, problem));
  }
  if (!added.empty()) {
    std::vector<std::string> names;
    names.reserve(addition.confirmed_by.size());
    for (const fs::path& path : addition.confirmed_by) names.push_back(path.filename());
    text += names.empty() ? "No other accepted solution could check the reference. Put one in " +
                                problem.approaches_folder().string() + ".\n"
                          : "The reference agrees with " + join(names, ", ") + ".\n";
    text += fmt::format("Wrote {}\n", case_file_path(problem, group, kit::Author::person).string());
  }
  context.report(printable(text), dump({{"problem", problem.slug},
                                        {"added", added},
                                        {"skipped", skipped},
                                        {"confirmed_by", addition.confirmed_by}}));
  return status::done;
}

int list_cases(Context& context, const Arguments& arguments) {
  const kit::Problem problem = context.problem();
  const auto group = chosen_group(arguments);
  std::vector<kit::Case> cases = authoring::written_cases(problem);
  std::erase_if(cases, [&](const kit::Case& entry) { return group && entry.group != *group; });
  std::size_t width = 0;
  for (const kit::Case& entry : cases) width = std::max(width, entry.name.size());
  std::string text;
  Json listed = Json::array();
  fs::path file;
  for (const kit::Case& entry : cases) {
    if (std::exchange(file, entry.file) != entry.file) {
      text += context.terminal().styled(Style::bold, file.string()) + "\n";
    }
    text += printable(
        fmt::format("  {:{}}  {}\n", entry.name, width, stored_case_line(entry, problem)));
    listed.push_back(stored_case_json(entry));
    listed.back()["line"] = entry.line;
    listed.back()["generated"] = authoring::is_generated(entry, problem);
  }
  context.report(text + count_of(cases.size(), "case") + ".\n",
                 dump({{"problem", problem.slug}, {"cases", listed}}));
  return status::done;
}

int remove_case(Context& context, const Arguments& arguments) {
  const kit::Problem problem = context.problem();
  const kit::Case entry = authoring::remove_case(problem, arguments.get("NAME").value_or(""));
  // The input in full, so that a slip can be undone.
  context.report(printable(fmt::format("Removed {} from {}. Its input was:\n  {}\n", entry.name,
                                       entry.file.string(),
                                       kit::describe_input(entry.input, problem.signature))),
                 dump({{"problem", problem.slug}, {"removed", stored_case_json(entry)}}));
  return status::done;
}

int new_problem(Context& context, const Arguments& arguments) {
  const std::string slug = arguments.get("SLUG").value_or("");
  const kit::Kit kit = context.kit();
  const std::vector<fs::path> files =
      authoring::new_problem(kit, slug, arguments.get("--signature").value_or(""));
  std::string text;
  for (const fs::path& file : files) text += "Wrote " + file.string() + "\n";
  text += fmt::format("\nTo see what is left to fill in:\n  {}\n",
                      context.command_line("verify", kit.find(slug)));
  context.report(printable(text), dump({{"problem", slug}, {"files", files}}));
  return status::done;
}

int copy_kit(Context& context, const Arguments& arguments) {
  const kit::Kit kit = context.kit();
  std::vector<std::string> slugs = arguments.all("PROBLEM");
  if (arguments.has("--empty") && !slugs.empty()) {
    throw InputError("--empty copies no problem. Leave out either it or the names.");
  }
  for (std::string& name : slugs) name = kit.find(name).slug;
  if (slugs.empty() && !arguments.has("--empty")) slugs = kit.slugs();
  const authoring::KitCopy copy =
      authoring::copy_kit(context.toolchain(), kit, arguments.get("DIR").value_or(""), slugs);
  std::string text = fmt::format("Copied {} to {}.\n", count_of(copy.copied.size(), "problem"),
                                 copy.root.string());
  if (!copy.kept.empty()) text += "There already, and left alone: " + join(copy.kept, ", ") + ".\n";
  if (!copy.unchanged_by_seed.empty()) {
    text += "No seed changes the inputs of " + join(copy.unchanged_by_seed, ", ") +
            ", so learners have those cases.\n";
  }
  text += fmt::format("To use that kit, add --kit to a command, or run:\n  export JUDGE_KIT={}\n",
                      shell_quote(copy.root.string()));
  context.report(printable(text),
                 dump({{"kit", copy.root}, {"copied", copy.copied}, {"kept", copy.kept}}));
  return status::done;
}

}  // namespace

std::vector<Command> authoring_commands() {
  using Kind = Option::Kind;
  return {
      {"case add",
       "Add test cases, answered by the reference; also `case list` and `case remove`",
       {problem_option(),
        input_option(),
        {"--file", Kind::optional, "One input or many; by default, standard input", "FILE"},
        {"--random", Kind::optional, "Up to N small random inputs that nobody else has", "N"},
        {"--expect", Kind::optional, "Refuse the case unless this is a right answer", "VALUE"},
        {"--group", Kind::optional, "sample, hidden (the default) or challenge", "GROUP"},
        {"--name", Kind::optional, "What to call the case", "NAME"}},
       "judge case add subsets --input 'nums = [3,-1,7]'\n"
       "judge case add target-sum --input '[0,0,4], 4' --expect 4 --name two-zeros\n"
       "judge case add subsets --file inputs.txt",
       add_case},
      {"case list",
       "List a problem's cases, file by file",
       {problem_option(), {"--group", Kind::optional, "sample, hidden or challenge", "GROUP"}},
       "judge case list subsets\njudge case list subsets --group sample",
       list_cases},
      {"case remove",
       "Remove a case that a person added",
       {problem_option(), {"NAME", Kind::required, "As `case list` shows it"}},
       "judge case remove subsets added-1",
       remove_case},
      {"new",
       "Write the skeleton of a new problem",
       {{"SLUG", Kind::required, "Its name, such as knights-tour"},
        {"--signature", Kind::required, "The method that learners write, in C++"}},
       "judge new knights-tour --signature 'int countTours(int rows, int columns)'",
       new_problem},
      {"kit copy",
       "Start a private kit from copies of these problems: `kit copy DIR`",
       {{"DIR", Kind::required, "A new or empty folder, or a kit to add to"},
        {"PROBLEM", Kind::many, "By default, all of them"},
        {"--empty", Kind::flag, "Copy only the guide and the templates"}},
       "judge kit copy ~/my-kit\njudge kit copy ~/my-kit subsets n-queens",
       copy_kit},
  };
}

}  // namespace judge::cli

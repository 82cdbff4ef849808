#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/markdown.hpp"
#include "cli/views.hpp"
#include "kit/approach.hpp"

namespace judge::cli {
namespace {

using practice::CourseEntry;
using practice::Status;

std::size_t count_solved(const std::vector<CourseEntry>& entries, const std::string& family = {}) {
  return std::ranges::count_if(entries, [&](const CourseEntry& entry) {
    return entry.status == Status::solved && (family.empty() || entry.problem.family == family);
  });
}

std::string next_step(const Context& context, const std::vector<CourseEntry>& entries) {
  const std::string tally = fmt::format("{} of {} solved. ", count_solved(entries), entries.size());
  const CourseEntry* next = practice::next_problem(entries);
  if (next == nullptr) return tally + "The challenge cases are left: `judge submit --help`.\n";
  const bool started = fs::exists(context.workspace().solution_path(next->problem));
  return printable(fmt::format("{}Next: `judge {} {}`\n", tally, started ? "watch" : "start",
                               next->problem.slug));
}

std::string course_row(const Terminal& terminal, const CourseEntry& entry) {
  const kit::Problem& problem = entry.problem;
  std::string mark = "[ ]";
  if (entry.status == Status::solved) mark = terminal.styled(Style::green, "[x]");
  if (entry.status == Status::attempted) mark = terminal.styled(Style::yellow, "[~]");
  return fmt::format(
      "  {} {:>4}  {:<6}  {}{}\n", mark,
      problem.leetcode == 0 ? "" : std::to_string(problem.leetcode), problem.difficulty,
      printable(problem.slug),
      entry.cases_changed
          ? terminal.styled(Style::yellow, "  (cases changed since you solved it: submit again)")
          : "");
}

int list(Context& context, const Arguments& /*arguments*/) {
  const std::vector<CourseEntry> entries = course_of(context);
  std::vector<std::string> families;
  std::map<std::string, std::vector<std::string>> rows;
  Json problems = Json::array();
  for (const CourseEntry& entry : entries) {
    const kit::Problem& problem = entry.problem;
    if (!rows.contains(problem.family)) families.push_back(problem.family);
    rows[problem.family].push_back(course_row(context.terminal(), entry));
    problems.push_back({{"slug", problem.slug},
                        {"title", problem.title},
                        {"leetcode", problem.leetcode == 0 ? Json() : Json(problem.leetcode)},
                        {"family", problem.family},
                        {"difficulty", problem.difficulty},
                        {"status", name_of(entry.status)},
                        {"cases_changed", entry.cases_changed}});
  }
  std::string text;
  for (const std::string& family : families) {
    text += fmt::format("{}  {} of {} solved\n{}\n", context.terminal().styled(Style::bold, family),
                        count_solved(entries, family), rows[family].size(), join(rows[family], ""));
  }
  const CourseEntry* next = practice::next_problem(entries);
  context.report(text + next_step(context, entries),
                 dump({{"problems", problems},
                       {"next", next != nullptr ? Json(next->problem.slug) : Json()}}));
  return status::done;
}

/// "guide" is the first chapter, and "guide/subset" is never taken for a problem.
std::optional<kit::Chapter> find_chapter(const kit::Kit& kit, const std::string& name) {
  const std::vector<kit::Chapter> chapters = kit.chapters();
  const std::vector<std::string> slugs = kit.slugs();
  if (std::ranges::find(slugs, name) != slugs.end()) return std::nullopt;
  std::vector<std::string> names;
  for (const kit::Chapter& chapter : chapters) {
    if (name == "guide" || name == chapter.name || name == "guide/" + chapter.name) return chapter;
    names.push_back(chapter.name);
  }
  if (!name.starts_with("guide")) return std::nullopt;
  throw InputError(
      fmt::format("The guide has no such chapter. Its chapters are: {}.", join(names, ", ")));
}

int show(Context& context, const Arguments& arguments) {
  if (const auto chapter = find_chapter(context.kit(), arguments.get("PROBLEM").value_or(""))) {
    const std::string markdown = kit::read_kit_text(chapter->path);
    context.report(render_markdown(markdown, context.terminal()),
                   dump({{"chapter", chapter->name}, {"text", markdown}}));
    return status::done;
  }
  const kit::Problem problem = context.problem();
  context.report(statement_view(context, problem),
                 dump({{"problem", problem.slug},
                       {"title", problem.title},
                       {"family", problem.family},
                       {"difficulty", problem.difficulty},
                       {"signature", problem.signature.text()},
                       {"statement", kit::read_kit_text(problem.file("statement.md"))}}));
  return status::done;
}

int start(Context& context, const Arguments& arguments) {
  const kit::Problem problem = context.problem();
  const practice::Workspace workspace = context.workspace();
  const std::string path = workspace.solution_path(problem);
  const bool created = workspace.start(problem);
  std::optional<long long> kept;
  std::string text = "Created " + path;
  if (!created && arguments.has("--reset")) {
    kept = workspace.replace_solution(problem, kit::read_kit_text(problem.file("template.cpp")));
    text = path + " is the template again.";
    if (kept)
      text += fmt::format("\n`judge history {} --restore {}` brings your old file back.",
                          problem.slug, *kept);
  } else if (!created) {
    text = path + " already exists, and is left as it is. Add --reset to start again.";
  }
  context.report(
      printable(fmt::format("{0}\nRead the problem with `judge show {1}`, and edit the file.\n"
                            "`judge watch {1}` judges it every time you save.\n",
                            text, problem.slug)),
      dump({{"problem", problem.slug},
            {"file", path},
            {"created", created},
            {"kept", kept ? Json(*kept) : Json()}}));
  return status::done;
}

int hint(Context& context, const Arguments& /*arguments*/) {
  const kit::Problem problem = context.problem();
  const practice::Hints hints = practice::reveal_hint(problem, context.workspace());
  context.report(hints_view(context, problem, hints), dump({{"problem", problem.slug},
                                                            {"hints", hints.revealed},
                                                            {"total", problem.hints.size()}}));
  return status::done;
}

bool confirms_spoiler(Context& context, const kit::Problem& problem) {
  if (context.json() || isatty(STDIN_FILENO) == 0) {
    throw InputError(
        fmt::format("You have not solved {0} yet. Try `judge hint {0}`, or add --yes to "
                    "see the solutions anyway.",
                    problem.slug));
  }
  context.terminal().write("You have not solved this yet. Show the solutions anyway? [y/N] ");
  std::string answer;
  std::getline(std::cin, answer);
  return answer.starts_with('y') || answer.starts_with('Y');
}

int solution(Context& context, const Arguments& arguments) {
  const kit::Problem problem = context.problem();
  if (!arguments.has("--yes") &&
      context.workspace().standings()[problem.slug].solved_cases.empty() &&
      !confirms_spoiler(context, problem)) {
    return status::done;
  }
  std::string text;
  Json solutions = Json::array();
  std::vector<std::string> mistakes;
  for (const kit::Approach& approach : kit::load_solutions(problem)) {
    const std::string name = approach.path.stem();
    if (name.starts_with("wrong-") && !arguments.has("--mistakes")) {
      mistakes.push_back(name);
      continue;
    }
    text += context.terminal().styled(Style::bold, "== " + name + " ==") + "\n" +
            printable(approach.source) + "\n";
    solutions.push_back(
        {{"name", name}, {"verdict", approach.verdict}, {"source", approach.source}});
  }
  if (!mistakes.empty())
    text +=
        fmt::format("--mistakes adds {}.\n", count_of(mistakes.size(), "common wrong solution"));
  context.report(text, dump({{"problem", problem.slug}, {"solutions", solutions}}));
  return status::done;
}

}  // namespace

int say_what_is_next(Context& context) {
  const std::string text = next_step(context, course_of(context));
  context.report(text +
                     "\n`judge list` shows the course, `judge show guide` explains backtracking,\n"
                     "and `judge --help` lists the commands.\n",
                 dump({{"message", text}}));
  return status::done;
}

std::vector<Command> course_commands() {
  using Kind = Option::Kind;
  return {
      {"list", "Show the course, your progress and what to do next", {}, "judge list", list},
      {"show",
       "Show a problem, or a chapter of the guide",
       {problem_option()},
       "judge show n-queens\njudge show 51\njudge show guide\njudge show guide/pruning",
       show},
      {"start",
       "Copy a problem's template into your workspace",
       {problem_option(),
        {"--reset", Kind::flag, "Start again; the old file is kept in the history"}},
       "judge start combinations\njudge start combinations --reset",
       start},
      {"hint", "Reveal the next hint", {problem_option()}, "judge hint subsets", hint},
      {"solution",
       "Show the reference solution and the other approaches",
       {problem_option(),
        {"--yes", Kind::flag, "Do not ask, even if the problem is unsolved"},
        {"--mistakes", Kind::flag, "Show the common wrong solutions too"}},
       "judge solution subsets",
       solution},
  };
}

}  // namespace judge::cli

#include <fmt/core.h>

#include <climits>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"

namespace judge::cli {
namespace {

constexpr long long attempts_shown = 20;

std::string local_time(std::time_t at) {
  std::tm parts{};
  char text[32];
  return {text, std::strftime(text, sizeof text, "%Y-%m-%d %H:%M", localtime_r(&at, &parts))};
}

std::string attempt_source(const Context& context, const kit::Problem& problem, long long number) {
  if (auto source = context.workspace().history().source(problem.slug, number)) return *source;
  throw InputError(fmt::format("There is no attempt {0}. `judge history {1}` lists them.", number,
                               problem.slug));
}

int restore(Context& context, const kit::Problem& problem, long long number) {
  const practice::Workspace workspace = context.workspace();
  const auto kept = workspace.replace_solution(problem, attempt_source(context, problem, number));
  const std::string path = workspace.solution_path(problem);
  context.report(printable(fmt::format(
                     "Restored attempt {} into {}.{}\n", number, path,
                     kept ? fmt::format(" What was there is kept as number {}.", *kept) : "")),
                 dump({{"problem", problem.slug},
                       {"file", path},
                       {"restored", number},
                       {"kept", kept ? Json(*kept) : Json()}}));
  return status::done;
}

int list_attempts(Context& context, const kit::Problem& problem, long long count) {
  const Terminal& terminal = context.terminal();
  const auto attempts = context.workspace().history().attempts(problem.slug, count);
  std::string text;
  Json rows = Json::array();
  for (const practice::Attempt& attempt : attempts) {
    const std::string outcome =
        attempt.verdict.empty()
            ? "before it was replaced"
            : fmt::format("{} {:>9}  {}",
                          terminal.styled(attempt.verdict == "AC" ? Style::green : Style::red,
                                          fmt::format("{:<3}", attempt.verdict)),
                          fmt::format("{}/{}", attempt.passed, attempt.total),
                          format_milliseconds(attempt.time_ms));
    text += fmt::format("{:>4}  {}  {:<9}  {}\n", attempt.number, local_time(attempt.at),
                        printable(attempt.kind), outcome);
    rows.push_back({{"number", attempt.number},
                    {"at", attempt.at},
                    {"kind", attempt.kind},
                    {"verdict", attempt.verdict.empty() ? Json() : Json(attempt.verdict)},
                    {"passed", attempt.passed},
                    {"total", attempt.total},
                    {"time_ms", attempt.time_ms}});
  }
  if (attempts.empty()) {
    text = "No attempts yet.\n";
  } else {
    text += fmt::format("\n--show N prints an attempt, and --restore N puts it back{}.\n",
                        attempts.front().number > 1 ? "; --all lists the older ones" : "");
  }
  context.report(text, dump({{"problem", problem.slug}, {"attempts", rows}}));
  return status::done;
}

int history(Context& context, const Arguments& arguments) {
  const kit::Problem problem = context.problem();
  if (const long long number = arguments.number("--restore", 1, INT_MAX, 0))
    return restore(context, problem, number);
  if (const long long number = arguments.number("--show", 1, INT_MAX, 0)) {
    const std::string source = attempt_source(context, problem, number);
    context.report(printable(decode_text(source).value_or(source)),
                   dump({{"problem", problem.slug}, {"number", number}, {"source", source}}));
    return status::done;
  }
  return list_attempts(context, problem,
                       arguments.has("--all") || context.json() ? LLONG_MAX : attempts_shown);
}

}  // namespace

std::vector<Command> history_commands() {
  using Kind = Option::Kind;
  return {{"history",
           "List your attempts, or bring one back",
           {problem_option(),
            {"--all", Kind::flag, "Not only the last 20"},
            {"--show", Kind::optional, "Print this attempt", "N"},
            {"--restore", Kind::optional,
             "Put this attempt into your file; what is there is kept too", "N"}},
           "judge history subsets\njudge history subsets --restore 3",
           history}};
}

}  // namespace judge::cli

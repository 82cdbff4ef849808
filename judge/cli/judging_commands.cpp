#include <random>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/views.hpp"
#include "kit/notation.hpp"
#include "practice/debug_session.hpp"
#include "sandbox/foreground.hpp"

namespace judge::cli {
namespace {

using practice::Mode;

int judge_file(Context& context, const Arguments& arguments, practice::Request request) {
  const kit::Problem problem = context.problem();
  request.source = context.source(problem);
  if (arguments.has("--last"))
    request.input = practice::last_failing_input(problem, context.workspace());
  if (request.input) kit::parse_input(*request.input, problem.signature);  // Before any slow work.
  judging::Examiner examiner(context.toolchain(), problem);
  const practice::Result result = judge_and_show(context, examiner, request);
  const auto& failure = result.account.failure;
  if (arguments.has("--raw") && failure) context.terminal().warn(failure->sanitizer_report);
  if (arguments.has("--keep") && request.input) {
    const practice::Workspace workspace = context.workspace();
    workspace.add_own_case(problem, kit::parse_input(*request.input, problem.signature));
    context.terminal().warn("The input is kept in " + workspace.own_cases_path(problem).string());
  }
  return result.report.verdict == execution::Verdict::accepted ? status::done
                                                               : status::not_accepted;
}

int run(Context& context, const Arguments& arguments) {
  const int inputs = (arguments.has("--input") ? 1 : 0) + (arguments.has("--last") ? 1 : 0);
  if (inputs > 1) throw InputError("--input and --last both choose the input. Give one of them.");
  if (inputs == 0 && arguments.has("--keep"))
    throw InputError("--keep needs an input. Add --input or --last.");
  return judge_file(context, arguments, {.mode = Mode::run, .input = context.input()});
}

int submit(Context& context, const Arguments& arguments) {
  return judge_file(context, arguments,
                    {.mode = arguments.has("--challenge") ? Mode::challenge : Mode::submit});
}

int stress(Context& context, const Arguments& arguments) {
  search::HuntPlan hunt{.keeps_to_size = arguments.has("--size")};
  search::RandomPlan& plan = hunt.random;
  plan.count = arguments.number("--count", 1, 10'000'000, static_cast<long long>(plan.count));
  plan.largest_size = static_cast<int>(arguments.number("--size", 1, 1000, plan.largest_size));
  plan.seed = arguments.number("--seed", 0, UINT32_MAX, std::random_device()());
  if (arguments.has("--count")) plan.budget += std::chrono::milliseconds(plan.count);
  return judge_file(context, arguments, {.mode = Mode::stress, .plan = hunt});
}

int why(Context& context, const Arguments& arguments) {
  if (arguments.has("--input") && arguments.has("--last"))
    throw InputError("--input and --last both choose the input. Give one of them.");
  return judge_file(
      context, arguments,
      {.mode = Mode::why, .input = context.input(), .shows_fix = arguments.has("--fix")});
}

int debug(Context& context, const Arguments& /*arguments*/) {
  if (context.json()) throw InputError("`judge debug` is interactive. Leave out --json.");
  const kit::Problem problem = context.problem();
  const source::Source source = context.source(problem);
  auto typed = context.input();
  if (!typed) typed = practice::last_failing_input(problem, context.workspace());
  judging::Examiner examiner(context.toolchain(), problem);
  const kit::Case entry = examiner.make_case("input", kit::parse_input(*typed, problem.signature));
  context.terminal().progress("Building for the debugger");
  const Scratch scratch;
  const practice::DebugSession session =
      practice::prepare_debug_session(examiner, source, entry, scratch.path());
  context.terminal().write(
      "Input: " + shorten(kit::describe_input(entry.input, problem.signature), 400) +
      "\nExpected: " + shorten(examiner.expected_text(entry), 400) + "\n" + session.verdict +
      "In gdb: next, step, print NAME, break LINE, continue, backtrace, quit.\n\n");
  sandbox::run_in_foreground(session.command);
  return status::done;
}

}  // namespace

std::vector<Command> judging_commands() {
  using Kind = Option::Kind;
  const Option raw{"--raw", Kind::flag, "Also print the sanitizer's own report of a runtime error"};
  return {
      {"run",
       "Judge a file on the samples and your own cases, or on one input",
       {problem_option(),
        file_option(),
        input_option(),
        {"--last", Kind::flag, "Use the input that failed last"},
        {"--keep", Kind::flag, "Add the input to your own cases"},
        raw},
       "judge run subsets\njudge run combinations --input 'n = 4, k = 2'\njudge run subsets --last "
       "--keep",
       run},
      {"submit",
       "Judge a file on the hidden cases",
       {problem_option(),
        file_option(),
        {"--challenge", Kind::flag, "Add the cases that need pruning or a better algorithm"},
        raw},
       "judge submit n-queens\njudge submit 37 my-sudoku.cpp --challenge",
       submit},
      {"stress",
       "Search for an input on which a file and the reference differ",
       {problem_option(),
        file_option(),
        {"--count", Kind::optional, "How many inputs (up to 200000, for 3 s)", "N"},
        {"--size", Kind::optional, "Keep to random inputs up to this size, and their like", "N"},
        {"--seed", Kind::optional, "Repeat the same inputs", "N"},
        raw},
       "judge stress subsets\njudge stress subsets --count 1000000 --size 6",
       stress},
      {"why",
       "Find the line that makes a file fail, and prove a fix",
       {problem_option(),
        file_option(),
        input_option(),
        {"--last", Kind::flag, "Use the input that failed last"},
        {"--fix", Kind::flag, "Show the edit; your file stays as it is"}},
       "judge why subsets\njudge why subsets --input '[1,2]'\njudge why subsets --fix",
       why},
      {"debug",
       "Open gdb in your method, on the input that failed last",
       {problem_option(), file_option(), input_option()},
       "judge debug n-queens\njudge debug n-queens --input 4",
       debug},
  };
}

}  // namespace judge::cli

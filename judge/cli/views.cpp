#include "cli/views.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/markdown.hpp"
#include "explain/json_view.hpp"
#include "explain/text_view.hpp"

namespace judge::cli {

std::vector<practice::CourseEntry> course_of(const Context& context) {
  return practice::course(context.kit(), context.workspace(),
                          toolchain::Cache(toolchain::default_cache_folder()));
}

std::string statement_view(const Context& context, const kit::Problem& problem) {
  const Terminal& terminal = context.terminal();
  const std::string facts = fmt::format(
      "{}, {} family{}. Each case: {} of processor time, {} MB.", problem.difficulty,
      problem.family, problem.leetcode == 0 ? "" : fmt::format(", LeetCode {}", problem.leetcode),
      format_milliseconds(milliseconds_of(problem.time_limit)), problem.memory_limit_mb);
  return fmt::format("{}\n{}\n\n    {}\n\n{}", terminal.styled(Style::bold, problem.title),
                     terminal.styled(Style::dim, facts),
                     terminal.styled(Style::cyan, problem.signature.text()),
                     render_markdown(kit::read_kit_text(problem.file("statement.md")), terminal));
}

std::string hints_view(const Context& context, const kit::Problem& problem,
                       const practice::Hints& hints) {
  std::string text;
  for (std::size_t index = 0; index < hints.revealed.size(); ++index) {
    text += context.terminal().styled(
                Style::bold, fmt::format("Hint {} of {}", index + 1, problem.hints.size())) +
            "\n" + indent(render_markdown(hints.revealed[index], context.terminal()));
  }
  if (hints.one_is_new) return text;
  if (!problem.handout.empty()) return text + "The handout has no more hints.\n";
  return text +
         printable(fmt::format("There are no more hints. `judge solution {}` shows the answer.\n",
                               problem.slug));
}

practice::Result judge_and_show(Context& context, judging::Examiner& examiner,
                                practice::Request request) {
  Terminal& terminal = context.terminal();
  request.rerun = context.command_line("run", examiner.problem());
  request.why = context.command_line("why", examiner.problem());
  // These hold the learner's own text, which stays as it is.
  request.on_details = [&](const std::string& details) {
    if (!context.json()) terminal.write(details);
  };
  request.on_verdict = [&](const judging::Report& report) {
    if (context.json()) return;
    const std::string headline = explain::headline(report);
    const std::size_t line_end = headline.find('\n');
    const Style style = report.verdict == execution::Verdict::accepted ? Style::green : Style::red;
    terminal.write(terminal.styled(style, headline.substr(0, line_end)) +
                   headline.substr(line_end));
  };
  practice::Result result = practice::practise(examiner, context.workspace(), request);
  if (context.json()) {
    context.report("", report_json(result.report, result.account, examiner.problem(),
                                   result.message(), request.shows_fix));
  } else {
    terminal.write(result.lesson);
    terminal.say(result.advice);
    if (result.recurses && !result.account.failure->passes_alone && !result.history_error) {
      terminal.write(printable(fmt::format("See your search on it: {} --last\n",
                                           context.command_line("trace", examiner.problem()))));
    }
  }
  if (result.history_error)
    terminal.warn("This attempt was not recorded. " + *result.history_error);
  return result;
}

}  // namespace judge::cli

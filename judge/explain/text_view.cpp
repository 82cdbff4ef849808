#include "explain/text_view.hpp"

#include <fmt/core.h>

#include <cmath>
#include <ranges>

#include "base/text.hpp"
#include "explain/drawing.hpp"
#include "explain/wrapping.hpp"
#include "kit/list_text.hpp"
#include "kit/notation.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t label_width = 10;
constexpr std::size_t value_width = 88;
constexpr std::size_t print_lines_shown = 12;
constexpr std::size_t longest_rerun_input = 1000;
constexpr std::size_t rows_shown = 3;

/// `text` beside its label, with later lines under the first.
std::string labelled(std::string_view label, std::string_view text) {
  std::string block = indent(text, 2 + label_width);
  if (!block.starts_with(' ')) block.insert(0, 2 + label_width, ' ');
  return block.replace(2, label.size(), label);
}

std::string show_input(const std::string& input, const kit::Problem& problem) {
  const std::vector<std::string_view> arguments = kit::list_items(input);
  std::string text;
  bool drawn = false;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const kit::Parameter& parameter = problem.signature.parameters[index];
    const Picture picture = draw(arguments[index], parameter.type, problem);
    drawn = drawn || !picture.empty();
    text += picture.empty() ? shorten(fmt::format("{} = {}", parameter.name, arguments[index]),
                                      2 * value_width) +
                                  "\n"
                            : parameter.name + " =\n" + indent(side_by_side({picture}));
  }
  const std::string one_line = kit::describe_input(input, problem.signature);
  return labelled("Input", drawn || one_line.size() > value_width ? text : one_line);
}

std::string show_answer(std::string_view label, const std::string& answer,
                        const kit::Problem& problem) {
  const Picture picture = draw(answer, problem.signature.answer_type(), problem);
  return labelled(label, picture.empty() ? shorten(answer, value_width) : side_by_side({picture}));
}

std::string show_answers(const FailedCase& failure, const kit::Problem& problem) {
  if (!failure.output) return show_answer("Expected", failure.expected, problem);
  Picture expected = draw(failure.expected, problem.signature.answer_type(), problem);
  Picture output = draw(*failure.output, problem.signature.answer_type(), problem);
  if (expected.empty() || output.empty()) {
    return show_answer("Expected", failure.expected, problem) +
           show_answer("Output", *failure.output, problem);
  }
  expected.insert(expected.begin(), "Expected");
  output.insert(output.begin(), "Output");
  return indent(side_by_side({expected, output}));
}

std::string show_prints(std::string_view prints, std::size_t total_bytes) {
  if (trim(prints).empty()) return "";
  const std::vector<std::string_view> lines =
      split(prints.substr(0, prints.find_last_not_of('\n') + 1), '\n');
  std::string text;
  for (std::size_t index = 0; index < std::min(lines.size(), print_lines_shown); ++index) {
    text += shorten(printable(shorten(lines[index], value_width)), value_width) + "\n";
  }
  if (lines.size() > print_lines_shown) {
    text +=
        total_bytes == 0 ? "...\n" : fmt::format("... ({} in all)\n", format_bytes(total_bytes));
  }
  return labelled("Printed", text);
}

std::string passed_cases(const judging::Report& report, const kit::Problem& problem) {
  std::string text;
  for (const judging::CaseResult& result : report.cases) {
    if (result.verdict != execution::Verdict::accepted || !result.output) continue;
    text +=
        fmt::format("\nCase {} ({}) passed:\n{}{}{}", result.name, name_of(result.group),
                    show_input(result.input, problem),
                    show_answer("Output", *result.output, problem), show_prints(result.prints, 0));
  }
  return printable(text);
}

struct PartAsText {
  const kit::Problem& problem;

  std::string operator()(const Sentence& sentence) const { return wrapped(sentence.text); }
  std::string operator()(const Listing& listing) const { return indent(listing.code); }

  std::string operator()(const Quote& quote) const {
    std::string text =
        fmt::format("  {0}:{1}\n  {1:4} | {2}\n", quote.file, quote.line, quote.code);
    return quote.column == 0 ? text : text + fmt::format("       | {:>{}}\n", "^", quote.column);
  }

  std::string operator()(const Rows& rows) const {
    std::vector<Picture> pictures;
    std::vector<std::string> texts;
    for (const std::string& row : rows.first | std::views::take(rows_shown)) {
      texts.push_back(shorten(row, 60));
      Picture picture = draw(row, problem.signature.answer_type().item(), problem);
      if (!picture.empty()) pictures.push_back(std::move(picture));
    }
    const std::string heading =
        fmt::format("{} {}{}:", with_commas(static_cast<long long>(rows.count)), rows.label,
                    rows.count > rows_shown ? ", such as" : "");
    if (pictures.size() == texts.size()) return heading + "\n" + indent(side_by_side(pictures));
    return heading + " " + join(texts, "  ") + "\n";
  }

  std::string operator()(const Timings& timings) const {
    std::string text = fmt::format("  {:>9}  {:>9}  input\n", "yours", "reference");
    for (const Timings::Row& row : timings.rows) {
      text += fmt::format("  {:>9}  {:>9}  {}\n", format_milliseconds(row.yours_ms),
                          format_milliseconds(row.reference_ms), row.input);
    }
    return text;
  }
};

/// `rerun` with the option that gives it this input.
std::string rerun_command(const std::string& rerun, const std::string& input,
                          const kit::Problem& problem) {
  const std::string typed = kit::describe_input(input, problem.signature);
  return printable(
      rerun + (typed.size() <= longest_rerun_input ? " --input " + shell_quote(typed) : " --last"));
}

}  // namespace

std::string headline(const judging::Report& report) {
  const std::string verdict =
      fmt::format("{}  {}", code_of(report.verdict), title_of(report.verdict));
  if (report.verdict == execution::Verdict::compile_error) return verdict + "\n";
  const bool stopped_early = report.cases.size() < report.total;
  std::string text = fmt::format(
      "{}: {} of {} passed{}\n", verdict, with_commas(static_cast<long long>(report.passed)),
      count_of(report.total, "case"), stopped_early ? ", and judging stopped there" : "");
  if (report.verdict == execution::Verdict::accepted && report.swept > 0)
    text.insert(text.size() - 1, ", and a sweep of " + count_of(report.swept, "more input"));
  if (report.passed == 0) return text;
  const std::string time = report.upper_bounds
                               ? fmt::format("under {} ms", std::floor(report.time_ms) + 1)
                               : format_milliseconds(report.time_ms);
  // A handout has no reference solution.
  const std::string reference =
      report.reference_ms > 0 ? " (reference " + format_milliseconds(report.reference_ms) + ")"
                              : "";
  return text + fmt::format("Time {}{}   Memory {}{}\n", time, reference,
                            report.upper_bounds ? "under " : "",
                            format_bytes(report.memory_kb << 10));
}

std::string text_of(const Explanation& explanation, const kit::Problem& problem) {
  std::string text;
  for (const Part& part : explanation.parts) text += std::visit(PartAsText{problem}, part);
  return printable(text);
}

std::string failure_text(const Account& account, const kit::Problem& problem) {
  if (account.explanation.parts.empty()) return "";
  std::string why = "\n" + text_of(account.explanation, problem);
  if (!account.failure) return why;
  const FailedCase& failure = *account.failure;
  return printable(fmt::format(
             "\nCase {} ({}){}:\n{}{}{}", failure.name, name_of(failure.group),
             failure.shrunk ? ", reduced to the smallest input found to fail in the same way" : "",
             show_input(failure.input, problem), show_answers(failure, problem),
             show_prints(failure.prints, failure.print_bytes))) +
         why;
}

std::string caveats_text(const Account& account) {
  std::string text;
  for (const Sentence& caveat : account.caveats) text += "\n" + wrapped(caveat.text);
  return text;
}

std::string details(const judging::Report& report, const Account& account,
                    const kit::Problem& problem, const std::string& rerun) {
  std::string text = report.verdict == execution::Verdict::accepted
                         ? passed_cases(report, problem)
                         : failure_text(account, problem);
  text += caveats_text(account);
  if (!account.failure || account.failure->passes_alone) return text;
  text += "\nRun this input again: " + rerun_command(rerun, account.failure->input, problem) + "\n";
  if (!account.smaller_input) return text;
  return text + "A smaller one fails in the same way: " +
         rerun_command(rerun, *account.smaller_input, problem) + "\n";
}

}  // namespace judge::explain

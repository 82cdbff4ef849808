#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "judging/drawing.hpp"
#include "judging/explain.hpp"
#include "judging/row_difference.hpp"
#include "kit/list_text.hpp"

namespace judge::judging {
namespace {

using kit::Comparison;

constexpr std::size_t rows_shown = 3;
constexpr std::size_t longest_checked_answer = 1 << 20;

std::string list_rows(std::string_view label, const std::vector<std::string_view>& rows,
                      const kit::Problem& problem) {
  if (rows.empty()) return "";
  std::vector<Picture> pictures;
  std::vector<std::string> texts;
  for (std::size_t index = 0; index < std::min(rows.size(), rows_shown); ++index) {
    texts.push_back(shorten(rows[index], 60));
    Picture picture = draw(rows[index], problem.signature.answer_type().item(), problem);
    if (!picture.empty()) pictures.push_back(std::move(picture));
  }
  const std::string heading =
      fmt::format("{} {}{}:", with_commas(static_cast<long long>(rows.size())), label,
                  rows.size() > rows_shown ? ", such as" : "");
  if (pictures.size() == texts.size()) return heading + "\n" + indent(side_by_side(pictures));
  return heading + " " + join(texts, "  ") + "\n";
}

std::string explain_rows(const kit::Problem& problem, const std::string& expected,
                         const std::string& output) {
  const RowDifference difference = compare_rows(expected, output, problem.comparison);
  const auto count = [](const std::string& list) {
    std::size_t items = 0;
    kit::for_each_item(list, [&](std::string_view /*item*/) { ++items; });
    return items;
  };
  std::string text =
      fmt::format("You returned {}; the answer has {}.\n", count_of(count(output), "item"),
                  with_commas(static_cast<long long>(count(expected)))) +
      list_difference(difference, problem);
  if (problem.comparison == Comparison::outer_and_inner_order_free) {
    if (!difference.duplicated.empty())
      text += "The same values in another order count as a duplicate.\n";
  } else if (problem.signature.answer_type().depth > 1 &&
             kit::digest_of(expected, Comparison::outer_and_inner_order_free) ==
                 kit::digest_of(output, Comparison::outer_and_inner_order_free)) {
    text += "Each item has the right values in the wrong order, and that order matters here.\n";
  }
  return text;
}

/// Follows the lists down to where they first differ.
std::string first_difference(std::string_view expected, std::string_view output, int depth,
                             const std::string& place) {
  if (depth == 0) {
    return fmt::format("{} should be {}, but yours is {}.\n", place, shorten(expected, 60),
                       shorten(output, 60));
  }
  const auto wanted = kit::list_items(expected);
  const auto given = kit::list_items(output);
  const auto [left, right] =
      std::mismatch(wanted.begin(), wanted.end(), given.begin(), given.end());
  std::string text;
  if (wanted.size() != given.size()) {
    text = fmt::format("{} should have {}, but yours has {}.\n", place,
                       count_of(wanted.size(), "item"), given.size());
  }
  if (left == wanted.end() || right == given.end()) return text;
  return text + first_difference(*left, *right, depth - 1,
                                 fmt::format("{}[{}]", place, left - wanted.begin()));
}

}  // namespace

std::string list_difference(const RowDifference& difference, const kit::Problem& problem) {
  return list_rows("missing", difference.missing, problem) +
         list_rows("extra", difference.extra, problem) +
         list_rows("duplicated", difference.duplicated, problem);
}

std::string explain_wrong_answer(Examiner& examiner, const std::string& input,
                                 const std::string& expected, const std::string& output) {
  const kit::Problem& problem = examiner.problem();
  const kit::Signature& signature = problem.signature;
  std::string text;
  if (problem.comparison == Comparison::checker || output.size() <= longest_checked_answer) {
    if (auto rule = examiner.spec().broken_rule(input, output); rule && !rule->empty()) {
      rule->front() = static_cast<char>(std::toupper(static_cast<unsigned char>(rule->front())));
      text = *rule + ".\n";
    }
  }
  if (problem.comparison == Comparison::checker) {
    return text + "Any answer that keeps the rules is accepted; the expected one is an example.\n";
  }
  if (problem.comparison != Comparison::exact)
    return text + explain_rows(problem, expected, output);
  if (!signature.result && kit::list_items(input).front() == output) {
    return fmt::format(
        "{0} is unchanged after the call. The answer must be left in {0}: take it by\n"
        "reference, and stop undoing choices once the search has succeeded.\n",
        signature.parameters.front().name);
  }
  return text +
         first_difference(expected, output, signature.answer_type().depth,
                          signature.result ? "The answer" : signature.parameters.front().name);
}

}  // namespace judge::judging

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "explain/causes.hpp"
#include "explain/row_difference.hpp"
#include "kit/list_text.hpp"

namespace judge::explain {
namespace {

using kit::Comparison;

constexpr std::size_t longest_checked_answer = 1 << 20;

void add_rows(std::string label, const std::vector<std::string_view>& rows,
              Explanation& explanation) {
  if (!rows.empty()) explanation.parts.emplace_back(Rows::of(std::move(label), rows));
}

void describe_rows(const kit::Problem& problem, const std::string& expected,
                   const std::string& output, Explanation& explanation) {
  const RowDifference difference = compare_rows(expected, output, problem.comparison);
  const auto count = [](const std::string& list) {
    std::size_t items = 0;
    kit::for_each_item(list, [&](std::string_view /*item*/) { ++items; });
    return items;
  };
  explanation.say(fmt::format("You returned {}; the answer has {}.",
                              count_of(count(output), "item"),
                              with_commas(static_cast<long long>(count(expected)))));
  add_rows("missing", difference.missing, explanation);
  add_rows("extra", difference.extra, explanation);
  add_rows("duplicated", difference.duplicated, explanation);
  if (problem.comparison == Comparison::outer_and_inner_order_free) {
    if (!difference.duplicated.empty())
      explanation.say("The same values in another order count as a duplicate.");
  } else if (problem.signature.answer_type().depth > 1 &&
             kit::digest_of(expected, Comparison::outer_and_inner_order_free) ==
                 kit::digest_of(output, Comparison::outer_and_inner_order_free)) {
    explanation.say(
        "Each item has the right values in the wrong order, and that order matters here.");
  }
}

/// Follows the lists down to where they first differ.
void describe_first_difference(std::string_view expected, std::string_view output, int depth,
                               const std::string& place, Explanation& explanation) {
  if (depth == 0) {
    explanation.say(fmt::format("{} should be {}, but yours is {}.", place, shorten(expected, 60),
                                shorten(output, 60)));
    return;
  }
  const auto wanted = kit::list_items(expected);
  const auto given = kit::list_items(output);
  const auto [left, right] =
      std::mismatch(wanted.begin(), wanted.end(), given.begin(), given.end());
  if (wanted.size() != given.size()) {
    explanation.say(fmt::format("{} should have {}, but yours has {}.", place,
                                count_of(wanted.size(), "item"), given.size()));
  }
  if (left == wanted.end() || right == given.end()) return;
  describe_first_difference(*left, *right, depth - 1,
                            fmt::format("{}[{}]", place, left - wanted.begin()), explanation);
}

}  // namespace

Explanation explain_wrong_answer(judging::Examiner& examiner, const std::string& input,
                                 const std::string& expected, const std::string& output) {
  const kit::Problem& problem = examiner.problem();
  const kit::Signature& signature = problem.signature;
  Explanation explanation;
  if (problem.comparison == Comparison::exact && !signature.result &&
      kit::list_items(input).front() == output) {
    return explanation.say(
        fmt::format("{0} is unchanged after the call. The answer must be left in {0}.",
                    signature.parameters.front().name));
  }
  if (problem.comparison == Comparison::checker || output.size() <= longest_checked_answer) {
    if (auto rule = examiner.spec().broken_rule(input, output); rule && !rule->empty()) {
      rule->front() = static_cast<char>(std::toupper(static_cast<unsigned char>(rule->front())));
      explanation.say(*rule + ".");
    }
  }
  if (problem.comparison == Comparison::checker) {
    explanation.say("Any answer that keeps the rules is accepted; the expected one is an example.");
  } else if (problem.comparison != Comparison::exact) {
    describe_rows(problem, expected, output, explanation);
  } else {
    describe_first_difference(expected, output, signature.answer_type().depth,
                              signature.result ? "The answer" : signature.parameters.front().name,
                              explanation);
  }
  return explanation;
}

}  // namespace judge::explain

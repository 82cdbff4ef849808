#include <algorithm>

#include "authoring/checks.hpp"
#include "base/text.hpp"
#include "sdk/reader.hpp"

namespace judge::authoring {
namespace {

using kit::Comparison;
using sdk::Value;

constexpr std::size_t longest_answer_tried = 1 << 16;

Value reordered(Value answer, Comparison comparison) {
  if (comparison == Comparison::exact || comparison == Comparison::checker) return answer;
  std::ranges::reverse(answer.items);
  if (comparison == Comparison::outer_and_inner_order_free) {
    for (Value& row : answer.items) std::ranges::reverse(row.items);
  }
  return answer;
}

/// The answer with its last part repeated, dropped or changed.
std::vector<Value> damaged(const Value& answer) {
  std::vector<Value> copies(3, answer);
  if (!answer.text.empty()) {
    copies[0].text += answer.text.back();
    copies[1].text.pop_back();
    copies[2].text.back() = '?';
  } else if (!answer.items.empty()) {
    copies[0].items.push_back(answer.items.back());
    copies[1].items.pop_back();
    const std::vector<Value> inner = damaged(answer.items.back());
    if (inner.empty()) return {copies[0], copies[1]};
    copies[2].items.back() = inner.back();
  } else if (answer.kind == Value::Kind::integer || answer.kind == Value::Kind::boolean) {
    copies[0].number ^= 1;
    copies.resize(1);
  } else {
    copies.clear();
  }
  return copies;
}

}  // namespace

void check_comparison(const Subject& subject) {
  judging::Examiner& examiner = subject.examiner;
  const fs::path spec = subject.problem.file("spec.cpp");
  // Where several answers are right, a damaged one may be right too, but not on every case.
  std::vector<int> rejected(3, -1);
  for (const kit::Case& entry : subject.cases) {
    if (entry.answer.value().bytes > longest_answer_tried) continue;
    const Value answer = sdk::parse(examiner.expected_text(entry));
    const std::string right = to_text(reordered(answer, subject.problem.comparison));
    const auto rule = examiner.spec().broken_rule(entry.input, right);
    if (rule || !examiner.accepts(entry, right)) {
      subject.report(spec,
                     fmt::format("a right answer to case {}, {}, is rejected: {}. Correct check.",
                                 entry.name, shorten(right, 100), rule.value_or("it differs")));
      return;
    }
    std::size_t damage = 0;
    for (const Value& copy : damaged(answer)) {
      const std::string wrong = to_text(copy);
      // A checker that names rules must survive wrong answers too.
      if (judging::well_formed(wrong, subject.problem.signature.answer_type())) {
        examiner.spec().broken_rule(entry.input, wrong);
      }
      rejected[damage] = std::max(rejected[damage], examiner.accepts(entry, wrong) ? 0 : 1);
      ++damage;
    }
  }
  constexpr const char* damages[] = {"repeated or changed", "dropped", "changed"};
  for (std::size_t damage = 0; damage < rejected.size(); ++damage) {
    if (rejected[damage] != 0) continue;
    subject.report(spec,
                   fmt::format("on every case, check accepts an answer whose last part is {}. "
                               "Make it test every rule.",
                               damages[damage]));
  }
}

}  // namespace judge::authoring

#include "classroom/results/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge::classroom {
namespace {

/// With several problems, each text is put after its slug.
template <class Text>
std::string gathered(const Row& row, const Heading& heading, Text text_of) {
  std::vector<std::string> texts;
  for (std::size_t at = 0; at < row.parts.size(); ++at) {
    const std::string text = std::invoke(text_of, row.parts[at]);
    if (text.empty()) continue;
    texts.push_back(row.parts.size() == 1 ? text : heading.problems[at].slug + ": " + text);
  }
  return inert(join(texts, "; "));
}

Cells cells_of(const Row& row, const Heading& heading) {
  std::size_t passed = 0;
  std::size_t cases = 0;
  double time_ms = 0;
  for (const Column& column : heading.problems) cases += column.cases.size();
  for (const Part& part : row.parts) {
    passed += part.mark.passed();
    time_ms += part.mark.time_ms;
  }
  const bool is_unmatched = !heading.roster.text.empty() && !row.who.roster_row;
  Cells cells{inert(row.who.name),
              inert(heading.name()),
              row.verdict(),
              std::to_string(passed),
              std::to_string(cases),
              score_text(row.total.score),
              fmt::format("{:.2f}", time_ms),
              inert(row.who.id),
              row.total.days_late > 0 ? "yes" : "",
              gathered(row, heading, &Part::file),
              gathered(row, heading, failure_of),
              gathered(row, heading, &Part::note),
              inert("feedback/" + row.who.feedback_file),
              inert(row.total.overrides),
              is_unmatched ? "yes" : ""};
  for (std::size_t at = 0; heading.is_assignment && at < row.parts.size(); ++at) {
    const std::string& verdict = row.parts[at].mark.verdict;
    cells.push_back(verdict == judge_failed ? "" : score_text(row.total.by_problem[at]));
    cells.push_back(verdict);
  }
  return cells;
}

}  // namespace

double Heading::points() const {
  double sum = 0;
  for (const Column& column : problems) sum += column.points;
  return hundredths(sum);
}

const Part& Row::telling_part() const {
  return *std::ranges::max_element(parts, {}, [](const Part& part) {
    return std::pair(part.mark.verdict == judge_failed, part.mark.verdict != "AC");
  });
}

std::map<std::string, std::size_t> Sheet::verdicts() const {
  std::map<std::string, std::size_t> counts;
  for (const Row& row : rows) ++counts[row.verdict()];
  return counts;
}

std::vector<Identity> Sheet::identities() const {
  std::vector<Identity> people;
  people.reserve(rows.size());
  for (const Row& row : rows) people.push_back(row.who);
  return people;
}

std::vector<std::string> Sheet::unmatched() const {
  std::vector<std::string> names;
  for (const Row& row : rows) {
    if (!heading.roster.text.empty() && !row.who.roster_row) names.push_back(row.who.name);
  }
  return names;
}

std::string key_of(const HandIn& hand_in) {
  return fingerprint({hand_in.sender.name, hand_in.sender.id, hand_in.contents});
}

std::string score_text(const std::optional<double>& score) {
  return score ? fmt::format("{}", *score) : "";
}

std::string failure_of(const Part& part) {
  return part.untouched ? "untouched template" : part.mark.kind;
}

std::string csv_of(const Sheet& sheet) {
  const Heading& heading = sheet.heading;
  Cells header{"student", "problem", "verdict", "passed", "total",    "score",    "time_ms",  "id",
               "late",    "file",    "failure", "note",   "feedback", "override", "unmatched"};
  for (std::size_t at = 0; heading.is_assignment && at < heading.problems.size(); ++at) {
    header.push_back(inert(heading.problems[at].slug));
    header.push_back(header.back() + " verdict");
  }
  std::string text = csv_line(header);
  for (const Row& row : sheet.rows) text += csv_line(cells_of(row, heading));
  return text;
}

}  // namespace judge::classroom

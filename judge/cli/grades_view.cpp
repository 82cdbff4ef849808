#include "cli/grades_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t changes_shown = 30;

/// `printable` spells a stray byte as \x80 to \xff.
bool has_stray_bytes(const classroom::Row& row) {
  const std::string_view digits = between(row.who.name, "\\x", "\\");
  return !digits.empty() && digits[0] >= '8';
}

std::vector<std::string> notices_of(const classroom::Graded& graded) {
  std::vector<std::string> notices = graded.notices;
  if (const auto names = graded.sheet.unmatched(); !names.empty()) {
    notices.insert(
        notices.begin(),
        "These sent work and match nobody on the roster:\n" + indent(join(names, "\n")) +
            "Give each a `belongs_to`, or `ignore = true`, in overrides.toml, and grade again.");
  }
  if (std::ranges::any_of(graded.sheet.rows, has_stray_bytes)) {
    notices.emplace_back(
        "Some names are not UTF-8. For a zip, give their encoding, such as --name-encoding CP437.");
  }
  return notices;
}

std::string verdicts_view(const classroom::Sheet& sheet) {
  std::string text;
  for (std::size_t at = 0; at < sheet.heading.problems.size(); ++at) {
    std::map<std::string, std::size_t> counts;
    for (const classroom::Row& row : sheet.rows) ++counts[row.parts[at].mark.verdict];
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [verdict, count] : counts)
      parts.push_back(fmt::format("{} {}", count, verdict));
    text += fmt::format("  {}: {}\n", sheet.heading.problems[at].slug, join(parts, ", "));
  }
  return text;
}

std::string changes_view(const std::vector<classroom::Change>& changes) {
  if (changes.empty()) return "";
  std::string text = fmt::format("{} since the last run:\n", count_of(changes.size(), "change"));
  for (std::size_t at = 0; at < std::min(changes.size(), changes_shown); ++at)
    text += "  " + changes[at].line() + "\n";
  return changes.size() > changes_shown ? text + "  changes.txt has them all.\n" : text;
}

Json grades_json(const classroom::Graded& graded) {
  const classroom::Sheet& sheet = graded.sheet;
  const auto number = [](const std::optional<double>& score) {
    return score ? Json(*score) : Json();
  };
  Json changes = Json::array();
  for (const classroom::Change& change : graded.changes) {
    changes.push_back({{"student", change.student},
                       {"before", number(change.before)},
                       {"after", number(change.after)},
                       {"why", change.why}});
  }
  Json similar = Json::array();
  for (const classroom::SimilarWork& work : graded.similar) {
    Json students = Json::array();
    for (const std::size_t row : work.rows) students.push_back(sheet.rows[row].who.name);
    similar.push_back({{"students", students},
                       {"percent", work.percent},
                       {"problem", sheet.heading.problems[work.problem].slug}});
  }
  return {{"problem", sheet.heading.name()},
          {"students", sheet.rows.size()},
          {"verdicts", sheet.verdicts()},
          {"reused", graded.reused},
          {"out", graded.folder.string()},
          {"similar", similar},
          {"changes", changes},
          {"unmatched", sheet.unmatched()},
          {"notices", notices_of(graded)}};
}

}  // namespace

int report_grades(Context& context, const classroom::Graded& graded) {
  const classroom::Sheet& sheet = graded.sheet;
  const std::string folder = graded.folder;
  const bool has_gradebook = sheet.heading.roster.is_gradebook && sheet.heading.shard.count == 1;
  std::string text = fmt::format("{} graded on {}.\n", count_of(sheet.rows.size(), "student"),
                                 sheet.heading.name()) +
                     verdicts_view(sheet) + changes_view(graded.changes);
  if (!graded.similar.empty())
    text += fmt::format("summary.html shows {} of similar files.\n",
                        count_of(graded.similar.size(), "set"));
  for (const std::string& notice : notices_of(graded)) text += notice + "\n";
  text += fmt::format("Wrote grades.csv, {}summary.html and feedback/ in {}\n",
                      has_gradebook ? "gradebook.csv, feedback.zip, " : "", folder);
  const auto failed =
      std::ranges::find(sheet.rows, classroom::judge_failed, &classroom::Row::verdict);
  if (failed == sheet.rows.end()) {
    context.report(printable(text), dump(grades_json(graded)));
    return status::done;
  }
  if (!context.json()) context.terminal().say(printable(text));
  throw Fault(fmt::format(
      "The judge failed on {} of {}, marked {} in {}/grades.csv. The rest are graded; grade again "
      "to retry only these.\n{}: {}",
      sheet.verdicts().at(classroom::judge_failed), count_of(sheet.rows.size(), "student"),
      classroom::judge_failed, folder, failed->who.name, failed->telling_part().mark.detail));
}

}  // namespace judge::cli

#include "classroom/results/changes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace judge::classroom {
namespace {

/// For each row of `after`, the same student's row in `before`, or null.
std::vector<const Row*> earlier_rows(const Sheet& before, const Sheet& after) {
  std::multimap<std::string, const Row*> index;
  const auto keys_of = [](const Row& row, int strength) {
    if (strength == 0) return std::vector{row.who.name + "\n" + row.who.id};
    return strength == 1 ? row.hand_ins : row.who.aliases;
  };
  std::vector<const Row*> found(after.rows.size());
  std::set<const Row*> taken;
  for (int strength = 0; strength < 3; ++strength) {
    index.clear();
    for (const Row& row : before.rows) {
      if (taken.contains(&row)) continue;
      for (const std::string& key : keys_of(row, strength)) index.emplace(key, &row);
    }
    for (std::size_t at = 0; at < found.size(); ++at) {
      for (const std::string& key : keys_of(after.rows[at], strength)) {
        if (found[at] != nullptr || index.count(key) != 1) continue;
        if (const Row* row = index.find(key)->second; taken.insert(row).second) found[at] = row;
      }
    }
  }
  return found;
}

std::string why_part_differs(const Part& was, const Part& now, const Column& old_column,
                             const Column& column, const Heading& old_heading,
                             const Heading& heading) {
  const bool is_inherited = !was.file.empty() && was.solution.empty();
  if (was.solution != now.solution && !is_inherited)
    return was.file.empty() ? "new work" : "another file";
  if (was.score == now.score) return "";
  if (is_inherited && was.mark.cases == now.mark.cases) return "the scoring changed";
  if (old_column.version != column.version) return "the cases or limits changed";
  if (is_inherited) return "judged again";
  if (old_column.scheme != column.scheme) return "the points, scoring or rules changed";
  if (old_heading.compiler != heading.compiler) return "another compiler";
  return old_heading.judge != heading.judge ? "another version of the judge" : "judged again";
}

std::vector<std::string> reasons(const Row& was, const Row& now, const Heading& old_heading,
                                 const Heading& heading) {
  std::vector<std::string> found;
  for (std::size_t at = 0; at < now.parts.size(); ++at) {
    const Column& column = heading.problems[at];
    const auto old_column = std::ranges::find(old_heading.problems, column.slug, &Column::slug);
    const std::string why =
        old_column == old_heading.problems.end()
            ? "a new problem"
            : why_part_differs(was.parts[old_column - old_heading.problems.begin()], now.parts[at],
                               *old_column, column, old_heading, heading);
    if (!why.empty()) found.push_back(column.slug + ": " + why);
  }
  for (const Column& column : old_heading.problems) {
    if (std::ranges::count(heading.problems, column.slug, &Column::slug) == 0)
      found.push_back(column.slug + ": taken out");
  }
  const double penalty = heading.late.percent_off(now.total.days_late);
  if (penalty != old_heading.late.percent_off(was.total.days_late)) {
    found.push_back(penalty == 0 ? "no late penalty"
                                 : fmt::format("{}% off for lateness", penalty));
  }
  if (now.total.overrides != was.total.overrides) {
    found.push_back("override: " +
                    (now.total.overrides.empty() ? "taken out" : now.total.overrides));
  }
  return found;
}

}  // namespace

std::string Change::line() const {
  return fmt::format("{}: {} -> {} ({})", student, before ? score_text(before) : "none",
                     after ? score_text(after) : "none", why);
}

std::vector<Change> changes_between(const Sheet& before, const Sheet& after) {
  std::vector<Change> changes;
  if (before.rows.empty()) return changes;
  const std::vector<const Row*> earlier = earlier_rows(before, after);
  for (std::size_t at = 0; at < after.rows.size(); ++at) {
    const Row& now = after.rows[at];
    const Row* was = earlier[at];
    if (was == nullptr) {
      changes.push_back({now.who.name,
                         {},
                         now.total.score,
                         now.sent_nothing() ? "new on the roster" : "new work"});
      continue;
    }
    std::string why = join(reasons(*was, now, before.heading, after.heading), "; ");
    if (was->total.score == now.total.score) {
      if (why.empty() || !contains(now.total.overrides, "set to") ||
          was->total.overrides != now.total.overrides)
        continue;
      why += "; but your override stands";
    }
    changes.push_back({now.who.name, was->total.score, now.total.score,
                       why.empty() ? "the lateness changed" : why});
  }
  const std::set<const Row*> present(earlier.begin(), earlier.end());
  for (const Row& was : before.rows) {
    if (!present.contains(&was))
      changes.push_back({was.who.name, was.total.score, {}, "no longer a row of its own"});
  }
  return changes;
}

}  // namespace judge::classroom

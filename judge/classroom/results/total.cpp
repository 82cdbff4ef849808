#include "classroom/results/total.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace judge::classroom {
namespace {

/// The overrides of one problem, or of the whole, as one. A later score replaces all before it.
Override combined(const std::vector<Override>& overrides, const std::string& problem) {
  Override all;
  for (const Override& entry : overrides) {
    if (entry.days_late && (entry.problem == problem || entry.problem.empty()))
      all.days_late = entry.days_late;
    if (entry.problem != problem) continue;
    if (entry.score) {
      all.score = entry.score;
      all.adjust = 0;
    }
    all.adjust += entry.adjust;
    if (!entry.comment.empty() && !contains("\n" + all.comment, "\n" + entry.comment + "\n"))
      all.comment += entry.comment + "\n";
  }
  return all;
}

/// A score on its way to the gradebook, and the lines that account for it.
struct Reckoning {
  double score = 0;
  std::string lines;

  void deduct(double percent, int days) {
    if (percent == 0 || score == 0) return;
    score = hundredths(score * (100 - percent) / 100);
    lines += fmt::format("Late by {}: {}% off, which leaves {}.\n", count_of(days, "day"), percent,
                         score);
  }

  /// Returns what it did, for the sheet.
  std::string apply(const Override& all) {
    std::vector<std::string> deeds;
    if (all.score) {
      score = *all.score;
      lines += fmt::format("Your instructor set the score to {}.\n", score);
      deeds.push_back(fmt::format("set to {}", score));
    }
    if (const double adjust = hundredths(all.adjust); adjust != 0) {
      score = std::max(0.0, hundredths(score + adjust));
      lines += fmt::format("Your instructor changed the score by {:+}, to {}.\n", adjust, score);
      deeds.push_back(fmt::format("adjusted by {:+}", adjust));
    }
    if (!all.comment.empty()) lines += "From your instructor:\n" + indent(all.comment);
    return join(deeds, " and ");
  }
};

}  // namespace

Total total_of(const std::vector<Part>& parts, const Heading& heading,
               const std::vector<Override>& overrides) {
  Total total;
  Reckoning whole;
  std::vector<std::string> deeds;
  std::string overview;
  std::string sections;
  bool is_unmarked = false;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const Part& part = parts[at];
    const Column& column = heading.problems[at];
    const Override own = combined(overrides, column.slug);
    const int days = own.days_late.value_or(part.days_late);
    Reckoning reckoning{part.score};
    reckoning.deduct(heading.late.percent_off(days), days);
    if (days != part.days_late)
      deeds.push_back(fmt::format("{} counted {} late", column.slug, count_of(days, "day")));
    if (const std::string deed = reckoning.apply(own); !deed.empty())
      deeds.push_back(column.slug + " " + deed);
    is_unmarked = is_unmarked || (part.mark.verdict == judge_failed && !own.score);
    total.days_late = std::max(total.days_late, days);
    total.by_problem.push_back(reckoning.score);
    whole.score = hundredths(whole.score + reckoning.score);
    overview += fmt::format("  {:>6} of {:<6} {}\n", reckoning.score, column.points, column.title);
    if (heading.is_assignment) sections += "\n" + std::string(72, '-') + "\n";
    sections += part.feedback + (reckoning.lines.empty() ? "" : "\n" + reckoning.lines);
  }
  const Override general = combined(overrides, "");
  if (const std::string deed = whole.apply(general); !deed.empty()) deeds.push_back(deed);
  if (!is_unmarked || general.score) total.score = whole.score;
  total.overrides = join(deeds, "; ");
  const std::string outcome =
      total.score ? fmt::format("Total:   {} of {}\n", whole.score, heading.points())
                  : "Total:   none yet\n";
  if (heading.is_assignment) {
    total.feedback = heading.title + "\n" + outcome + overview + whole.lines + sections;
  } else {
    const bool differs = !whole.lines.empty() || whole.score != parts[0].score;
    total.feedback = sections + (differs ? "\n" + whole.lines + outcome : "");
  }
  total.feedback = printable(total.feedback);
  return total;
}

}  // namespace judge::classroom

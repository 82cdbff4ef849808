#include "classroom/assignment.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"
#include "kit/notation.hpp"
#include "kit/toml_fields.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t max_tasks = 100;
constexpr int max_practice_cases = 200;

std::vector<Weight> read_weights(const kit::Fields& fields) {
  std::vector<Weight> weights;
  if (!fields.has("weights")) return weights;
  const char* complaint = "must give groups of cases numbers, as in { hidden = 4, challenge = 1 }";
  const toml::table* table = fields.node("weights")->as_table();
  if (table == nullptr) fields.fail("weights", complaint);
  double sum = 0;
  for (const auto& [cases, value] : *table) {
    const double weight = value.value_or(-1.0);
    if (!(weight >= 0 && weight <= 1e6)) fields.fail("weights", complaint);
    weights.push_back({std::string(cases.str()), weight});
    sum += weight;
  }
  if (sum == 0) fields.fail("weights", "must give some group more than 0");
  return weights;
}

void read_practice(const kit::Fields& fields, Task& task) {
  task.random_practice = fields.number("random_practice", 0, max_practice_cases, 0);
  for (const std::string& input : fields.texts("practice")) {
    try {
      task.practice_inputs.push_back(kit::parse_input(input, task.problem.signature));
    } catch (const InputError& error) {
      fields.fail("practice", fmt::format("has a bad input. {} Correct it", error.what()));
    }
  }
  task.hints = fields.flag("hints");
}

Task read_task(const kit::Fields& fields, const kit::Kit& kit) {
  const std::string slug = fields.text("slug");
  // No prefixes: a problem added later must not change what the file means.
  if (const auto slugs = kit.slugs(); std::ranges::count(slugs, slug) == 0) {
    const std::vector<std::string> nearest = nearest_names(slug, slugs);
    fields.fail("slug",
                fmt::format("names no problem in {}. {}Name another kit with --kit, or see "
                            "`judge list`",
                            kit.root().string(),
                            nearest.empty() ? "" : "Did you mean " + join(nearest, " or ") + "? "));
  }
  Task task{.problem = kit.find(slug),
            .points = hundredths(fields.decimal("points", 0.01, 10'000)),
            .challenge = fields.flag("challenge"),
            .weights = read_weights(fields)};
  task.problem.rules = kit::read_rules(fields, task.problem.rules);
  if (fields.has("scoring")) {
    task.scoring = Scoring(fields.choice("scoring", {"answers", "cases", "all-or-nothing"}));
  }
  if (std::ranges::count(task.weights, "challenge", &Weight::cases) > 0) task.challenge = true;
  read_practice(fields, task);
  return task;
}

Assignment read_assignment(const fs::path& file, const kit::Kit& kit) {
  const toml::table table = kit::read_toml(file, 1);
  const kit::Fields fields(
      table, file,
      {"format", "title", "late_percent", "late_percent_per_day", "visibility", "problem"});
  Assignment assignment{.title = one_line(trim(fields.text("title"))),
                        .late = {fields.decimal("late_percent", 0, 100, 0),
                                 fields.decimal("late_percent_per_day", 0, 100, 0)},
                        .file = file};
  if (folded(assignment.title).empty() || assignment.title.size() > 200) {
    fields.fail("title", "must have a letter or a digit, and at most 200 bytes");
  }
  if (fields.has("visibility")) {
    assignment.visibility = visibilities()[fields.choice("visibility", visibilities())];
  }
  const std::vector<kit::Fields> problems = fields.tables(
      "problem", {"slug", "points", "scoring", "challenge", "weights", "must_recurse", "banned",
                  "rule_penalty_percent", "practice", "random_practice", "hints"});
  if (problems.empty() || problems.size() > max_tasks) {
    fields.fail("problem", fmt::format("must come 1 to {} times, as [[problem]] over its slug and "
                                       "its points",
                                       max_tasks));
  }
  for (const kit::Fields& problem : problems) {
    Task task = read_task(problem, kit);
    for (const Task& other : assignment.tasks) {
      if (other.problem.slug == task.problem.slug) problem.fail("slug", "comes twice. Remove one");
    }
    assignment.tasks.push_back(std::move(task));
  }
  return assignment;
}

}  // namespace

double LatePolicy::percent_off(int days_late) const {
  return days_late > 0 ? std::min(100.0, percent + (percent_per_day * days_late)) : 0;
}

double Assignment::points() const {
  double sum = 0;
  for (const Task& task : tasks) sum += task.points;
  return hundredths(sum);
}

std::vector<std::string> Assignment::slugs() const {
  std::vector<std::string> found;
  found.reserve(tasks.size());
  for (const Task& task : tasks) found.push_back(task.problem.slug);
  return found;
}

std::vector<std::string> visibilities() {
  return {"visible", "after_due_date", "after_published", "hidden"};
}

bool names_assignment(std::string_view argument) {
  return folded(fs::path(argument).extension().native()) == "toml" ||
         argument.ends_with(".toml.txt");
}

Assignment load_assignment(const fs::path& file, const kit::Kit& kit) {
  try {
    return read_assignment(file, kit);
  } catch (const Fault& fault) {
    throw InputError(fault.what());  // This file is the instructor's, not the kit's.
  }
}

double hundredths(double points) {
  return (std::round(100 * points) / 100) + 0.0;  // Adding 0 turns -0 into 0.
}

}  // namespace judge::classroom

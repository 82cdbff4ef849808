#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/handout/handout.hpp"
#include "classroom/marking/mark.hpp"
#include "kit/notation.hpp"
#include "kit/toml_fields.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t longest_practice_answer = std::size_t{64} << 10;

/// The runner needs all of a spec's functions, but a handout only ever calls `check`.
constexpr const char* spec_around_checker = R"(#include "checker.hpp"

struct Spec : Checker {
  static void validate(const auto&...) {}
  static void generate(judge::sdk::Cases&, judge::sdk::Random&) {}
  static judge::sdk::Input random_input(judge::sdk::Random&, int) { return 0; }
};
)";

/// Written afresh, since the instructor's file has hints and may have comments.
std::string published_toml(const Task& task) {
  const kit::Problem& problem = task.problem;
  std::string text = fmt::format(
      "format = 1\ntitle = {}\nfamily = {}\ndifficulty = \"{}\"\norder = {}\nsignature = {}\n"
      "comparison = \"{}\"\ntime_limit_ms = {}\nmemory_limit_mb = {}\n",
      kit::toml_string(problem.title), kit::toml_string(problem.family), problem.difficulty,
      problem.order, kit::toml_string(problem.signature.text()),
      kit::comparison_names()[static_cast<int>(problem.comparison)], problem.time_limit.count(),
      problem.memory_limit_mb);
  if (problem.leetcode != 0) text += fmt::format("leetcode = {}\n", problem.leetcode);
  text += problem.rules.toml();
  if (!task.hints) return text;
  text += "hints = [\n";
  for (const std::string& hint : problem.hints) text += "  " + kit::toml_string(hint) + ",\n";
  return text + "]\n";
}

std::string published_statement(const Task& task, const Assignment& assignment) {
  std::string text = kit::read_kit_text(task.problem.file("statement.md"));
  // A comment shows nowhere, so its writer may take it for private.
  while (contains(text, "<!--"))
    text.erase(text.find("<!--"), between(text, "<!--", "-->").size() + 7);
  text = fmt::format(
      "{}\n\n## Marks\n\nThis problem has {} of the {} points of {}. Hand in `{}.cpp`.\n{}\n",
      trim(text), task.points, assignment.points(), assignment.title, task.problem.slug,
      rule_of(task.scoring));
  if (task.problem.rules.any()) text += "\n" + task.problem.rules.statement() + "\n";
  const LatePolicy& late = assignment.late;
  if (late.percent > 0) text += fmt::format("\nLate work loses {}% of its score.\n", late.percent);
  if (late.percent_per_day > 0)
    text += fmt::format("\nEach day late costs {}% of the score.\n", late.percent_per_day);
  return text;
}

/// The samples and the practice cases. No other case that is graded is among them.
std::vector<kit::Case> published_cases(judging::Examiner& examiner, const Task& task) {
  using enum kit::Group;
  std::vector<kit::Case> cases = examiner.cases({sample});
  const std::vector<kit::Case> secret = examiner.cases({hidden, challenge});
  const std::size_t samples = cases.size();
  const auto has = [](const std::vector<kit::Case>& some, const std::string& input) {
    return std::ranges::count(some, input, &kit::Case::input) > 0;
  };
  const auto practice_case = [&](const std::string& input) {
    std::string name = fmt::format("practice-{}", cases.size() - samples + 1);
    while (std::ranges::count(cases, name, &kit::Case::name) > 0) name += "b";
    return examiner.make_case(name, input);
  };
  for (const std::string& input : task.practice_inputs) {
    if (has(cases, input)) continue;
    const std::string shown = fmt::format(
        "The practice input {} of {}",
        shorten(kit::describe_input(input, task.problem.signature), 200), task.problem.slug);
    if (has(secret, input))
      throw InputError(
          shown + " is a hidden case. Choose another, or make it a sample, which earns no marks.");
    if (const auto violation = examiner.spec().violation(input))
      throw InputError(fmt::format("{} breaks a constraint: {}. Correct it.", shown, *violation));
    cases.push_back(practice_case(input));
  }
  // The seeds are fixed: inputs drawn from the kit's seed would be clues to it.
  const std::size_t goal = cases.size() + task.random_practice;
  constexpr std::size_t tries_per_case = 20;
  for (std::uint32_t seed = 0; cases.size() < goal && seed < tries_per_case * task.random_practice;
       ++seed) {
    const std::string input = examiner.spec().random_input(seed, 2 + static_cast<int>(seed % 5));
    if (has(cases, input) || has(secret, input) || examiner.spec().violation(input)) continue;
    kit::Case entry = practice_case(input);
    if (entry.answer->bytes <= longest_practice_answer) cases.push_back(std::move(entry));
  }
  return cases;
}

/// With every answer in full: the student has no reference solution to spell out a digest.
std::string published_case_file(judging::Examiner& examiner, const std::vector<kit::Case>& cases) {
  std::string text(kit::case_file_header);
  for (const kit::Case& entry : cases) {
    text += kit::format_case({.name = entry.name, .input = entry.input}, examiner.problem()) +
            "answer: " + examiner.expected_text(entry) + "\n";
  }
  return text;
}

std::string published_template(Marker& marker) {
  const fs::path path = marker.task().problem.file("template.cpp");
  std::string text = kit::read_kit_text(path);
  if (marker.results_of(text) != std::string(marker.cases().size(), '+')) return text;
  throw InputError(path.string() +
                   " passes every case, so it would hand out a solution. Take the solution out.");
}

void add_checker(const kit::Problem& problem, std::vector<ZipEntry>& entries) {
  const std::string checker = problem.public_checker();
  if (!checker.empty()) {
    entries.push_back({"problems/" + problem.slug + "/checker.hpp", checker});
    entries.push_back({"problems/" + problem.slug + "/spec.cpp", spec_around_checker});
  } else if (problem.comparison == kit::Comparison::checker) {
    throw InputError(fmt::format(
        "{} has several right answers, so students need its checker, but not the rest of spec.cpp. "
        "Move `check` into `struct Checker` in {}, as the shipped gray-code does.",
        problem.slug, problem.file("checker.hpp").string()));
  }
}

}  // namespace

Handout make_handout(toolchain::Toolchain& toolchain, const Assignment& assignment) {
  std::vector<ZipEntry> entries{
      {"kit.toml", text_of(kit::KitSettings{.handout = assignment.title})},
      {"README.txt",
       assignment.title + "\n\nDo not unpack this zip. Run: judge kit add FILE.zip\n"}};
  Handout handout;
  for (const Task& task : assignment.tasks) {
    task.problem.require_whole("hidden cases");
    add_checker(task.problem, entries);
    Marker marker(toolchain, task);
    const std::vector<kit::Case> cases = published_cases(marker.examiner(), task);
    const std::string folder = "problems/" + task.problem.slug + "/";
    entries.push_back({folder + "problem.toml", published_toml(task)});
    entries.push_back({folder + "statement.md", published_statement(task, assignment)});
    entries.push_back({folder + "template.cpp", published_template(marker)});
    entries.push_back({"testdata/" + task.problem.slug + "/sample.txt",
                       published_case_file(marker.examiner(), cases)});
    handout.cases.push_back(cases.size());
  }
  std::size_t bytes = 0;
  for (const ZipEntry& entry : entries) bytes += entry.bytes.size();
  if (bytes > handout_limits.expanded_bytes) {
    throw InputError(fmt::format(
        "The handout would expand past the limit of {}. Give it fewer or smaller cases.",
        format_bytes(handout_limits.expanded_bytes)));
  }
  handout.zip = zip_of(entries);
  return handout;
}

}  // namespace judge::classroom

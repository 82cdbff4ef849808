#include <fmt/core.h>

#include <random>

#include "authoring/harden.hpp"
#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "classroom/confinement.hpp"
#include "classroom/intake/attempts.hpp"
#include "cli/assignment_argument.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "kit/notation.hpp"

namespace judge::cli {
namespace {

using authoring::Examined;
using authoring::Fate;

std::vector<std::string> names_with(Fate fate, const std::vector<Examined>& suspects) {
  std::vector<std::string> names;
  for (const Examined& suspect : suspects) {
    if (suspect.fate == fate) names.push_back(suspect.name);
  }
  return names;
}

std::string fates_view(const std::vector<Examined>& suspects, bool list_survivors) {
  constexpr std::pair<Fate, const char*> meanings[] = {
      {Fate::killed, "killed by the cases"},
      {Fate::timed_out, "timed out: endless, or over ten times slower"},
      {Fate::exposed, "WRONG, yet accepted by the cases"},
      {Fate::indistinguishable, "not distinguishable from the reference"}};
  std::string text;
  for (const auto& [fate, meaning] : meanings) {
    const std::vector<std::string> names = names_with(fate, suspects);
    if (names.empty()) continue;
    text += fmt::format("{:6}  {}\n", names.size(), meaning);
    if (list_survivors && fate != Fate::killed) text += indent(join(names, "\n"), 10);
  }
  return text;
}

std::string hardening_view(const authoring::Hardening& result, const kit::Problem& problem,
                           const Arguments& arguments) {
  std::string text = fmt::format(
      "{}: {} of {}, {} to search\n{}", result.slug, count_of(result.mutants.size(), "mutant"),
      count_of(result.solutions, "solution"), count_of(result.inputs, "new input"),
      fates_view(result.mutants, arguments.has("--survivors")));
  if (!result.submissions.empty()) {
    text += count_of(result.submissions.size(), "submission") + "\n" +
            fates_view(result.submissions, arguments.has("--survivors"));
  }
  for (const authoring::Finding& finding : result.findings) {
    const bool added = !finding.entry.file.empty();
    text += fmt::format("\n{}: {}\n", added ? "Added " + finding.entry.name : "Found",
                        kit::describe_input(finding.entry.input, problem.signature));
    for (const std::string& name : finding.exposes) text += "  exposes " + name + "\n";
    if (!finding.obstacle.empty())
      text += "  Too hard for a hidden case: " + finding.obstacle + "\n";
  }
  return printable(text + "\n");
}

Json fates_json(const std::vector<Examined>& suspects) {
  return {{"total", suspects.size()},
          {"killed", names_with(Fate::killed, suspects).size()},
          {"timed_out", names_with(Fate::timed_out, suspects).size()},
          {"exposed", names_with(Fate::exposed, suspects).size()},
          {"not_distinguishable", names_with(Fate::indistinguishable, suspects).size()},
          {"survivors", names_with(Fate::indistinguishable, suspects)}};
}

Json hardening_json(const authoring::Hardening& result) {
  Json found = Json::array();
  for (const auto& [entry, exposes, obstacle] : result.findings) {
    found.push_back({{"input", Json::parse(entry.input)},
                     {"expected", Json::parse(entry.answer.value().text)},
                     {"exposes", exposes},
                     {"added_as", entry.file.empty() ? Json() : Json(entry.name)},
                     {"obstacle", obstacle.empty() ? Json() : Json(obstacle)}});
  }
  return {{"slug", result.slug},
          {"solutions", result.solutions},
          {"inputs", result.inputs},
          {"mutants", fates_json(result.mutants)},
          {"submissions", fates_json(result.submissions)},
          {"found", found}};
}

int harden(Context& context, const Arguments& arguments) {
  classroom::Assignment assignment;
  if (arguments.has("PROBLEM")) {
    assignment = assignment_of(context, arguments);
  } else if (arguments.has("--submissions")) {
    throw InputError(
        "--submissions needs to know what they answer. Name the assignment file, or the problems.");
  } else {
    for (kit::Problem& problem : context.kit().problems())
      assignment.tasks.push_back({std::move(problem)});
  }
  authoring::HardenPlan plan{
      .inputs = static_cast<std::size_t>(arguments.number("--inputs", 10, 1'000'000, 2000)),
      .seed = static_cast<std::uint32_t>(
          arguments.number("--seed", 0, UINT32_MAX, std::random_device()())),

      .add = arguments.has("--add"),
      .progress = [&](std::string_view activity) { context.terminal().progress(activity); }};
  const Scratch unpacked;
  std::optional<classroom::ClassToolchain> for_class;
  std::vector<std::vector<source::Source>> attempts(assignment.tasks.size());
  if (const auto download = arguments.get("--submissions")) {
    for_class.emplace(context.kit().root(), std::vector<fs::path>{*download, unpacked.path()},
                      plan.progress);
    attempts = classroom::attempts_in(*download, unpacked.path(), for_class->get(), assignment);
  }
  Json results = Json::array();
  std::size_t found = 0;
  for (std::size_t at = 0; at < attempts.size(); ++at) {
    const kit::Problem& problem = assignment.tasks[at].problem;
    plan.submissions = std::move(attempts[at]);
    judging::Examiner examiner(for_class ? for_class->get() : context.toolchain(), problem);
    const authoring::Hardening result = authoring::harden(examiner, plan);
    found += std::ranges::count(result.findings, "", &authoring::Finding::obstacle);
    results.push_back(hardening_json(result));
    if (!context.json()) context.terminal().say(hardening_view(result, problem, arguments));
  }
  std::string summary = "No case to add.\n";
  if (found > 0) {
    summary = plan.add
                  ? fmt::format("Added {}.\n", count_of(found, "case"))
                  : fmt::format("Found {}. To keep what is found, repeat with --add --seed {}\n",
                                count_of(found, "case"), plan.seed);
  }
  context.report(summary, dump({{"seed", plan.seed}, {"problems", results}}));
  return status::done;
}

}  // namespace

std::vector<Command> harden_commands() {
  using Kind = Option::Kind;
  return {{"harden",
           "Measure the cases against mutated solutions, and find the cases that are missing",
           {{"PROBLEM", Kind::many, "Problems, or an assignment file; by default, all problems"},
            {"--add", Kind::flag, "Keep what is found, as hidden cases"},
            {"--submissions", Kind::optional,
             "Also search the accepted files of a class's folder or zip", "DIR"},
            {"--survivors", Kind::flag, "List what no case kills"},
            {"--inputs", Kind::optional, "How many inputs to search (2000)", "N"},
            {"--seed", Kind::optional, "Repeat the same random inputs", "N"}},
           "judge harden subsets\njudge harden homework.toml --submissions class.zip --add",
           harden}};
}

}  // namespace judge::cli

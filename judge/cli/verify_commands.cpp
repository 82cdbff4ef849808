#include <fmt/core.h>

#include <atomic>
#include <random>

#include "authoring/generate.hpp"
#include "authoring/verify.hpp"
#include "base/error.hpp"
#include "base/json.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"

namespace judge::cli {
namespace {

/// All of them if none is named. A problem too broken to load can still be named in full.
std::vector<std::string> chosen_slugs(const kit::Kit& kit, std::vector<std::string> names) {
  std::vector<std::string> all = kit.slugs();
  if (all.empty())
    throw InputError(kit.root().string() + " has no problems. Name another kit with --kit.");
  for (std::string& name : names) {
    if (std::ranges::find(all, name) == all.end()) name = kit.find(name).slug;
  }
  return names.empty() ? all : names;
}

std::string verification_view(const Terminal& terminal, const authoring::Verification& result) {
  if (result.faults.empty()) {
    return fmt::format("{}    {}: {}, {}\n", terminal.styled(Style::green, "ok"),
                       printable(result.slug), count_of(result.cases, "case"),
                       count_of(result.approaches, "other solution"));
  }
  return fmt::format("{} {}\n{}", terminal.styled(Style::red, "FAULT"), printable(result.slug),
                     printable(indent(join(result.faults, "\n"))));
}

int verify(Context& context, const Arguments& arguments) {
  const kit::Kit kit = context.kit();
  const std::vector<std::string> slugs = chosen_slugs(kit, arguments.all("PROBLEM"));
  const std::uint32_t seed = arguments.number("--seed", 0, UINT32_MAX, std::random_device()());
  toolchain::Toolchain& toolchain = context.toolchain();
  // A broken compiler is the machine's fault, not a fault of each problem.
  parallel_for(2, 2, [&](std::size_t flavour) {
    toolchain.runtime(static_cast<toolchain::Flavour>(flavour));
  });
  Terminal& terminal = context.terminal();
  std::vector<authoring::Verification> results(slugs.size());
  std::atomic<std::size_t> finished = 0;
  parallel_for(slugs.size(), core_count(), [&](std::size_t index) {
    terminal.progress(fmt::format("Verified {} of {}", finished.load(), slugs.size()));
    results[index] = authoring::verify(toolchain, kit.root(), slugs[index], seed);
    ++finished;
    if (!context.json()) terminal.say(verification_view(terminal, results[index]));
  });
  std::size_t faults = 0;
  Json problems = Json::array();
  for (const authoring::Verification& result : results) {
    faults += result.faults.size();
    problems.push_back({{"slug", result.slug}, {"cases", result.cases}, {"faults", result.faults}});
  }
  context.report(fmt::format("\n{} verified, {}.\n", count_of(slugs.size(), "problem"),
                             count_of(faults, "fault")),
                 dump({{"ok", faults == 0}, {"seed", seed}, {"problems", problems}}));
  return faults == 0 ? status::done : status::not_accepted;
}

int generate(Context& context, const Arguments& arguments) {
  const kit::Kit kit = context.kit();
  const std::vector<std::string> slugs = chosen_slugs(kit, arguments.all("PROBLEM"));
  toolchain::Toolchain& toolchain = context.toolchain();
  std::vector<std::vector<fs::path>> changed(slugs.size());
  parallel_for(slugs.size(), core_count(), [&](std::size_t index) {
    context.terminal().progress("Generating " + slugs[index]);
    judging::Examiner examiner(toolchain, kit.find(slugs[index]));
    changed[index] = authoring::generate(examiner);
  });
  std::vector<std::string> files;
  for (const auto& paths : changed) files.insert(files.end(), paths.begin(), paths.end());
  context.report(files.empty() ? "The cases are up to date.\n"
                               : printable("Wrote " + join(files, "\nWrote ") + "\n"),
                 dump({{"changed", files}}));
  return status::done;
}

}  // namespace

std::vector<Command> verify_commands() {
  const Option problems{"PROBLEM", Option::Kind::many, "By default, all of them"};
  return {
      {"verify",
       "Prove problems sound: cases, statement, template, solutions and checker",
       {problems, {"--seed", Option::Kind::optional, "Repeat the same random inputs", "N"}},
       "judge verify\njudge verify subsets n-queens",
       verify},
      {"generate",
       "Renew the generated cases, and answer hand-written ones that lack an answer",
       {problems},
       "judge generate subsets",
       generate},
  };
}

}  // namespace judge::cli

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"

#include "practice/checkup.hpp"
#include "search/sweep.hpp"

namespace judge::cli {
namespace {

int stop_residents(Context& context) {
  const std::size_t stopped =
      toolchain::stop_residents(toolchain::Cache(toolchain::default_cache_folder()));
  context.report(
      stopped == 0 ? "No resident compiler was running.\n" : "The resident compiler is stopped.\n",
      dump({{"stopped", stopped}}));
  return status::done;
}

int prepare(Context& context, const Arguments& /*arguments*/) {
  toolchain::Toolchain& toolchain = context.toolchain();
  parallel_for(
      2, 2, [&](std::size_t index) { toolchain.runtime(static_cast<toolchain::Flavour>(index)); });
  const std::vector<kit::Problem> problems = context.kit().problems();
  parallel_for(problems.size(), core_count(), [&](std::size_t index) {
    judging::Examiner examiner(toolchain, problems[index]);
    search::sweep_of(examiner);
  });
  context.report(count_of(problems.size(), "problem") + " prepared.\n",
                 dump({{"problems", problems.size()}}));
  return status::done;
}

int doctor(Context& context, const Arguments& arguments) {
  if (arguments.has("--stop")) return stop_residents(context);
  constexpr std::size_t margin = 19;
  std::string text;
  Json checks = Json::array();
  bool healthy = true;
  for (const practice::Finding& finding :
       practice::check_up({[&]() -> toolchain::Toolchain& { return context.toolchain(); },
                           [&] { return context.kit(); }, [&] { return context.workspace(); }})) {
    healthy = healthy && finding.ok;
    text += fmt::format("{} {:<12} {}",
                        finding.ok ? context.terminal().styled(Style::green, "ok   ")
                                   : context.terminal().styled(Style::red, "FAULT"),
                        finding.subject, printable(indent(finding.text, margin).substr(margin)));
    checks.push_back({{"subject", finding.subject}, {"ok", finding.ok}, {"text", finding.text}});
  }
  context.report(text, dump({{"ok", healthy}, {"checks", checks}}));
  return healthy ? status::done : status::not_accepted;
}

}  // namespace

std::vector<Command> doctor_commands() {
  return {{"doctor",
           "Try the compiler, the sanitizers, confinement and the cache",
           {{"--stop", Option::Kind::flag, "Only stop the resident compiler"}},
           "judge doctor\nJUDGE_CXX=g++ judge doctor\njudge doctor --stop",
           doctor},
          {"prepare",
           "Do now what the first use of the compiler and of each problem would",
           {},
           "judge prepare",
           prepare}};
}

}  // namespace judge::cli

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "practice/checkup.hpp"

namespace judge::cli {
namespace {

int doctor(Context& context, const Arguments& /*arguments*/) {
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
           {},
           "judge doctor\nJUDGE_CXX=g++ judge doctor",
           doctor}};
}

}  // namespace judge::cli

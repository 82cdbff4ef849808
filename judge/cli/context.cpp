#include "cli/context.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "cli/build_info.hpp"
#include "kit/notation.hpp"
#include "practice/practice.hpp"

namespace judge::cli {

fs::path default_kit() {
  std::error_code absent;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", absent).parent_path().parent_path();
  const fs::path installed = prefix / "share" / "backtracking-judge";
  return fs::is_directory(installed, absent) ? installed : source_kit;
}

kit::Kit Context::kit() const {
  const bool has_workspace =
      arguments_.has("--workspace") || environment("JUDGE_WORKSPACE") || environment("HOME");
  return kit::Kit(
      arguments_.get("--kit").value_or(environment("JUDGE_KIT").value_or(default_kit())),
      audience_ == Audience::learners && has_workspace ? workspace().handouts_folder() : "");
}

practice::Workspace Context::workspace() const {
  const auto named = arguments_.get("--workspace");
  return practice::Workspace(named ? fs::path(*named) : practice::default_root());
}

toolchain::Toolchain& Context::toolchain() {
  if (toolchain_) return *toolchain_;
  toolchain::Toolchain& found = toolchain_.emplace(toolchain::Settings{
      .secrets = {kit().root(), workspace().root()},
      .progress = [this](std::string_view activity) { terminal_.progress(activity); }});
  const std::string said =
      fingerprint({"said that Landlock is missing", workspace().root().native()});
  if (!sandbox::confines_files() && !found.cache().get(said)) {
    terminal_.warn(
        std::string(landlock_warning) +
        "\nLinux 5.13 or later has it; on WSL, run `wsl --update`. This is said only once.");
    found.cache().put(said, "");
  }
  return found;
}

kit::Problem Context::problem() const {
  return kit().find(arguments_.get("PROBLEM").value_or(""));
}

source::Source Context::source(const kit::Problem& problem) const {
  if (const auto file = arguments_.get("FILE")) return source::Source::read(*file);
  return practice::workspace_source(problem, workspace());
}

std::optional<std::string> Context::input() const {
  auto text = arguments_.get("--input");
  return text == "-" ? read_text("/dev/stdin", kit::max_input_bytes) : text;
}

std::string Context::command_line(const std::string& command, const kit::Problem& problem) const {
  std::string line = terminal_.program() + " " + command + " " + shell_quote(problem.slug);
  if (const auto file = arguments_.get("FILE")) line += " " + shell_quote(*file);
  for (const std::string option : {"--kit", "--workspace"}) {
    if (const auto value = arguments_.get(option)) line += " " + option + " " + shell_quote(*value);
  }
  return line;
}

void Context::report(std::string_view text, std::string_view json_object) const {
  if (!json()) {
    terminal_.say(text);
    return;
  }
  terminal_.write(json_object);
  terminal_.write("\n");
}

}  // namespace judge::cli

#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "kit/kit.hpp"
#include "practice/workspace.hpp"
#include "source/source.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::cli {

constexpr std::string_view landlock_warning =
    "This kernel lacks Landlock, so a solution can read your files. Judge only code that you "
    "trust.";

/// The kit that the judge was built from, or installed with.
fs::path default_kit();

/// What commands work with. Each part is found when it is first asked for.
class Context {
 public:
  Context(Terminal& terminal, const Arguments& arguments, Audience audience = Audience::learners)
      : terminal_(terminal), arguments_(arguments), audience_(audience) {}

  Terminal& terminal() const { return terminal_; }
  bool json() const { return arguments_.has("--json"); }

  /// For learners, with the handouts in their workspace.
  kit::Kit kit() const;
  practice::Workspace workspace() const;
  toolchain::Toolchain& toolchain();

  /// Named by the argument PROBLEM.
  kit::Problem problem() const;

  /// The argument FILE, or else the problem's file in the workspace.
  source::Source source(const kit::Problem& problem) const;

  /// The text of --input, from standard input if it is "-".
  std::optional<std::string> input() const;

  /// The line that runs `command` on this problem, with the same file, kit and workspace.
  std::string command_line(const std::string& command, const kit::Problem& problem) const;

  /// Prints one or the other, as --json asks. `text` goes through `Terminal::say`.
  void report(std::string_view text, std::string_view json_object) const;

 private:
  Terminal& terminal_;
  const Arguments& arguments_;
  Audience audience_;
  std::optional<toolchain::Toolchain> toolchain_;
};

}  // namespace judge::cli

#include "practice/checkup.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "execution/solver.hpp"
#include "source/glue.hpp"

namespace judge::practice {
namespace {

/// Runs `body` as a solution under the sanitizers, with `argument` as its `text`.
execution::Outcome try_in_solution(toolchain::Toolchain& toolchain, const std::string& body,
                                   const std::string& argument) {
  const kit::Problem problem{.signature = kit::parse_signature("int probe(string text)"),
                             .time_limit = std::chrono::seconds(5),
                             .memory_limit_mb = 256};
  const toolchain::Build build = toolchain.build(
      source::solution_unit(problem.signature,
                            "struct Solution { int probe(string text) { " + body + " } };"),
      toolchain::Flavour::checked);
  if (!build.module) {
    throw Fault("A trial program does not compile. Reinstall the compiler, which said:\n" +
                shorten(build.diagnostics, 600));
  }
  return execution::Solver(toolchain, problem, build.module)
      .call(dump(Json::array({argument})), problem.time_limit);
}

std::string check_compiler(const toolchain::Compiler& compiler) {
  return fmt::format("{} ({}){}", compiler.name(), compiler.path.string(),
                     compiler.is_clang ? ""
                                       : "\nWith clang-19 and libclang-rt-19-dev, verdicts come "
                                         "sooner.");
}

std::string check_sanitizers(toolchain::Toolchain& toolchain) {
  for (const char* fault :
       {"return INT_MAX + (int)text.size();", "return (new int[2])[text.size()];"}) {
    if (try_in_solution(toolchain, fault, "ab").verdict == execution::Verdict::runtime_error)
      continue;
    throw Fault(fmt::format("They missed `{}`. Reinstall the compiler and its sanitizers.", fault));
  }
  return "they caught a signed overflow and a read out of bounds";
}

std::string check_confinement(toolchain::Toolchain& toolchain) {
  const Scratch scratch;
  const fs::path secret = scratch.path() / "secret";
  write_file(secret, "");
  if (try_in_solution(toolchain, "return ifstream(text).good();", secret).output != "0") {
    throw Fault(
        "A solution can read your files, and `judge grade` will refuse to start.\n"
        "Use Linux 5.13 or later with Landlock on; on WSL, run `wsl --update`.");
  }
  return "Landlock and seccomp are on: a solution could not read a file of yours";
}

std::string check_cache() {
  const fs::path folder = toolchain::default_cache_folder();
  const toolchain::Cache cache(folder);
  const std::string trial = std::to_string(std::time(nullptr));
  cache.put("checkup", trial);
  if (cache.get("checkup") != trial) {
    throw Fault(fmt::format(
        "Cannot write in {}. Free some disk space, or set XDG_CACHE_HOME to another folder.",
        folder.string()));
  }
  std::size_t total = 0;
  std::error_code gone;
  for (fs::recursive_directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    if (const std::size_t bytes = entry->file_size(gone); !gone) total += bytes;
  }
  return fmt::format("{} in {}; deleting it costs only time", format_bytes(total), folder.string());
}

std::string check_residents(const toolchain::Toolchain& toolchain) {
  const auto running = running_residents(toolchain.cache());
  if (running.empty()) {
    return toolchain.uses_residents() ? "none is running; the next command that compiles starts one"
                                      : "off, since JUDGE_RESIDENT is 0";
  }
  std::vector<std::string> processes;
  std::size_t memory_kb = 0;
  for (const toolchain::RunningResident& each : running) {
    processes.push_back(std::to_string(each.process));
    memory_kb += each.memory_kb;
  }
  return fmt::format(
      "a warm compiler is running as process{} {}, in {}\nIt leaves after ten idle minutes, or "
      "with `judge doctor --stop`.",
      processes.size() == 1 ? "" : "es", join(processes, " and "), format_bytes(memory_kb << 10));
}

}  // namespace

std::vector<Finding> check_up(const Installation& installation) {
  std::vector<Finding> findings;
  const auto check = [&](const char* subject, const std::function<std::string()>& trial) {
    try {
      findings.push_back({subject, true, trial()});
    } catch (const std::runtime_error& error) {
      findings.push_back({subject, false, error.what()});
    }
    return findings.back().ok;
  };
  check("kit", [&] {
    const kit::Kit kit = installation.kit();
    return count_of(kit.problems().size(), "problem") + " in " + kit.root().string();
  });
  check("workspace", [&] {
    const Workspace workspace = installation.workspace();
    workspace.standings();
    return workspace.root().string();
  });
  if (check("compiler", [&] { return check_compiler(installation.toolchain().compiler()); }) &&
      check("sanitizers", [&] { return check_sanitizers(installation.toolchain()); })) {
    check("confinement", [&] { return check_confinement(installation.toolchain()); });
    check("resident", [&] { return check_residents(installation.toolchain()); });
  }
  check("cache", check_cache);
  check("debugger", [] {
    return toolchain::find_program("gdb").value_or("none; install gdb to use `judge debug`");
  });
  return findings;
}

}  // namespace judge::practice

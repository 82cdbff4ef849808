#pragma once

#include <array>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "toolchain/runtime.hpp"

namespace judge::toolchain {

struct SourceFile {
  std::string name;
  std::string text;
};

/// The files of one compilation. The first is compiled, and includes the others.
using Unit = std::vector<SourceFile>;

/// A shared object for the runner. It is held in memory, so the cache may be deleted under it.
struct Module {
  Flavour flavour;
  Descriptor file;
  int log = -1;  ///< If set, a descriptor that the runner gets as its number 5.
};

struct Build {
  std::shared_ptr<const Module> module;  ///< Null if the source is at fault.
  std::string diagnostics;               ///< Empty with no module: it exhausted the compiler.
  double compile_ms = 0;
  double link_ms = 0;
};

struct SourceLine {
  std::string file;  ///< Without its folder.
  int line = 0;
  std::string function;
};

struct Settings {
  fs::path cache_folder = default_cache_folder();
  std::optional<std::string> compiler = environment("JUDGE_CXX");
  /// Folders that no compiler or solution may be able to read: the kit and the workspace.
  std::vector<fs::path> secrets;
  /// The CPU time of one compilation. A compiler that is silent for thrice this has hung.
  std::chrono::milliseconds compile_limit = std::chrono::seconds(15);
  Progress progress;
  /// Compile and run as other users than the judge's, which must be root.
  bool separate_users = false;
  /// What the machine can give one solution, whatever the problem and the sanitizers allow.
  std::size_t memory_ceiling_mb = SIZE_MAX;
};

/// Builds untrusted source, confined and cached. Safe to use from several threads.
class Toolchain {
 public:
  /// Throws Fault if there is no working compiler.
  explicit Toolchain(Settings settings);

  const Compiler& compiler() const { return compiler_; }
  const Cache& cache() const { return cache_; }
  const Progress& progress() const { return settings_.progress; }
  std::size_t memory_ceiling_mb() const { return settings_.memory_ceiling_mb; }

  /// Changes whenever anything but the source could change a build.
  std::string identity(Flavour flavour) const { return Runtime::key_of(compiler_, flavour); }

  /// Throws Fault if the compiler, not the source, fails.
  Build build(const Unit& unit, Flavour flavour, const sandbox::StopCheck& stop = {});

  /// Runs the compiler, confined, on `unit` with the prelude and `flags`, for what it prints.
  sandbox::Observation inspect(const Unit& unit, const std::vector<std::string>& flags,
                               const sandbox::StopCheck& stop = {});

  /// Builds `unit`, confined and without the prelude, into a program for a debugger:
  /// `folder`/program. Returns what the compiler said if it failed.
  std::optional<std::string> build_for_debugger(const Unit& unit, const fs::path& folder);

  /// The confined command that serves `module`; the caller adds the runner's arguments.
  sandbox::Command runner_command(const Module& module);

  /// The lines of the code at `offsets` in a sanitized module, innermost first.
  std::vector<SourceLine> locate(const Module& module, const std::vector<std::string>& offsets);

  /// The runtime of a flavour, built again first if it is no longer intact.
  std::shared_ptr<const Runtime> runtime(Flavour flavour);

 private:
  enum class Output : bool { both_ends, whole };

  sandbox::Observation compile(const Unit& unit, Flavour flavour, const fs::path& folder,
                               const std::vector<std::string>& flags,
                               const sandbox::StopCheck& stop, Output output = Output::both_ends);
  sandbox::Observation run_tool(std::vector<std::string> arguments, const fs::path& folder,
                                const fs::path& also_readable, const sandbox::StopCheck& stop,
                                Output output = Output::both_ends);

  struct Slot {
    std::mutex mutex;
    std::shared_ptr<const Runtime> runtime;
  };

  Settings settings_;
  Cache cache_;
  Compiler compiler_;
  std::vector<fs::path> system_files_;
  std::array<Slot, 3> slots_;
};

}  // namespace judge::toolchain

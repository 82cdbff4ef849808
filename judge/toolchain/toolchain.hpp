#pragma once

#include <memory>
#include <mutex>

#include "toolchain/builder.hpp"

namespace judge::toolchain {

/// A shared object for the runner. It is held in memory, so the cache may be deleted under it.
struct Module {
  Flavour flavour;
  Descriptor file;
};

struct Build {
  std::shared_ptr<const Module> module;  ///< Null if the source is at fault.
  std::string diagnostics;               ///< Empty with no module: it exhausted the compiler.
  double compile_ms = 0;
  double link_ms = 0;
};

struct Reading {
  /// Of the unit's solution, as judge-clang writes it; empty if the unit exhausts that.
  std::string tree;
  std::shared_ptr<const Descriptor> paused;
};

struct SourceLine {
  std::string file;  ///< Without its folder.
  int line = 0;
  std::string function;
};

/// Reads and builds untrusted source, confined and cached. Safe to use from several threads.
class Toolchain {
 public:
  /// Throws Fault if there is no working compiler.
  explicit Toolchain(Settings settings);

  const Compiler& compiler() const { return builder_.compiler(); }
  const Cache& cache() const { return cache_; }
  const Progress& progress() const { return settings_.progress; }
  bool uses_residents() const { return settings_.resident; }
  std::size_t memory_ceiling_mb() const { return settings_.memory_ceiling_mb; }

  /// Changes whenever anything but the source could change a build.
  std::string identity(Flavour flavour) const { return Runtime::key_of(compiler(), flavour); }

  /// Throws Fault if the compiler, not the source, fails. `reading`, if it is of this very unit,
  /// may spare the checked build a second parse.
  Build build(const Unit& unit, Flavour flavour, const sandbox::StopCheck& stop = {},
              const Reading& reading = {});

  Reading read(const Unit& unit, const sandbox::StopCheck& stop = {});

  /// Builds `unit`, confined and without the prelude, into a program for a debugger:
  /// `folder`/program. Returns what the compiler said if it failed.
  std::optional<std::string> build_for_debugger(const Unit& unit, const fs::path& folder);

  /// The confined command that serves a module. The caller adds its descriptor and the arguments.
  sandbox::Command runner_command(Flavour flavour);

  /// The lines of the code at `offsets` in a sanitized module, innermost first.
  std::vector<SourceLine> locate(const Module& module, const std::vector<std::string>& offsets);

  /// The runtime of a flavour, built again first if it is no longer intact.
  std::shared_ptr<const Runtime> runtime(Flavour flavour) { return builder_.runtime(flavour); }

 private:
  Builder& reader();

  Settings settings_;
  Cache cache_;
  Builder builder_;
  std::mutex reader_mutex_;
  std::optional<Builder> other_reader_;  ///< If the compiler is not our own clang.
};

}  // namespace judge::toolchain

#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "toolchain/resident.hpp"
#include "toolchain/settings.hpp"

namespace judge::toolchain {

/// One compiler with its runtimes. Whatever it runs on a unit is confined. Safe to use from several
/// threads.
class Builder {
 public:
  /// Throws Fault if the compiler could read one of the secrets.
  Builder(const Settings& settings, const Cache& cache, Compiler compiler);

  const Compiler& compiler() const { return compiler_; }

  /// Whether this is the clang that judge-clang is linked with.
  bool is_own_clang() const { return is_own_clang_; }

  /// The system's programs and libraries, and the compiler's.
  const std::vector<fs::path>& system_files() const { return system_files_; }

  /// The runtime of a flavour, built again first if it is no longer intact.
  std::shared_ptr<const Runtime> runtime(Flavour flavour);

  /// These two throw Fault if the compiler, not the unit, fails. Only our own clang can read.
  Compiled compile(const Unit& unit, Flavour flavour, const sandbox::StopCheck& stop,
                   const Descriptor* paused = nullptr);
  Compiled read(const Unit& unit, Flavour flavour, const sandbox::StopCheck& stop);

  sandbox::Observation run_tool(std::vector<std::string> arguments, const fs::path& folder,
                                std::vector<fs::path> also_readable,
                                const sandbox::StopCheck& stop = {}) const;

 private:
  struct Job {
    std::string_view kind;
    const Unit& unit;
    Flavour flavour;
    std::string_view header;  ///< Of the runtime's, one to include after the prelude; or empty.
  };

  Compiled work_with_either_list_node(Job job, const sandbox::StopCheck& stop);
  Compiled work(const Job& job, const sandbox::StopCheck& stop);

  /// Nothing if the runtime was damaged meanwhile, and `may_retry`.
  std::optional<Compiled> work_alone(const Job& job, const Runtime& prebuilt, bool may_retry,
                                     const sandbox::StopCheck& stop) const;
  std::vector<std::string> command_for(Flavour flavour, const Runtime& prebuilt) const;
  std::optional<Resident> resident_for(Flavour flavour, const Runtime& prebuilt) const;

  struct Slot {
    std::mutex mutex;
    std::shared_ptr<const Runtime> runtime;
  };

  const Settings& settings_;
  const Cache& cache_;
  Compiler compiler_;
  bool is_own_clang_;
  std::vector<fs::path> system_files_;
  std::array<Slot, 3> slots_;
};

}  // namespace judge::toolchain

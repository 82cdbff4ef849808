#pragma once

#include <optional>

#include "toolchain/runtime.hpp"
#include "toolchain/unit.hpp"

namespace judge::toolchain {

/// What a compiler made of a unit.
struct Compiled {
  enum class Ending : std::uint8_t { succeeded, rejected, exhausted };

  Ending ending = Ending::succeeded;
  std::string diagnostics;
  std::string product;  ///< The object file; or the tree, which even a rejected file has.
  /// With a tree, the fork that read the unit. It waits to compile it too, until this is dropped.
  std::shared_ptr<const Descriptor> paused;
};

/// A warm clang for one runtime, which outlives the judge and forks for each job.
class Resident {
 public:
  /// `program` is judge-clang. `command` is clang's path and flags.
  Resident(const Cache& cache, Flavour flavour, fs::path program, std::vector<std::string> command);

  struct Request {
    std::string_view job;
    const Unit& unit;
    std::string header;  ///< To include before the unit; or empty.
    std::vector<fs::path> readable;
    std::chrono::seconds cpu_limit;
  };

  /// Nothing if it is not there, or if anything but the unit went wrong.
  std::optional<Compiled> ask(const Request& request, const sandbox::StopCheck& stop) const;

  /// The object file from a paused fork. Nothing if anything went wrong.
  static std::optional<Compiled> resume(const Descriptor& paused, std::chrono::seconds cpu_limit,
                                        const sandbox::StopCheck& stop);

  /// Returns at once, and does nothing if it runs already or cannot. It replaces any older one.
  void start() const;

 private:
  fs::path folder_;
  std::string family_;  ///< What the names of its older and newer selves start with.
  std::string name_;
  fs::path program_;
  std::vector<std::string> command_;
};

struct RunningResident {
  pid_t process = 0;
  std::size_t memory_kb = 0;
};

/// Those that serve this cache and answer.
std::vector<RunningResident> running_residents(const Cache& cache);

/// Returns how many there were.
std::size_t stop_residents(const Cache& cache);

}  // namespace judge::toolchain

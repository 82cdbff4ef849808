#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace judge::sandbox {

enum class Role : std::uint8_t {
  solution,  ///< May start threads, but no processes.
  tool,      ///< A compiler or linker: may start processes, which are confined alike.
};

/// Everything not named here is denied: other files, the network, and signals to others.
struct Confinement {
  Role role = Role::solution;
  std::vector<std::filesystem::path> readable;
  std::vector<std::filesystem::path> writable;
  /// Run as a user of its own, so that file modes hold it back where Landlock is missing.
  bool separate_user = false;
};

struct Command {
  std::vector<std::string> arguments;    ///< The first is the program's path.
  std::vector<std::string> environment;  ///< NAME=value. Nothing is inherited.
  std::filesystem::path directory = "/";
  std::optional<Confinement> confinement;
  /// Descriptor 3 is a two-way channel to the caller; these become 4, 5 and so on.
  std::vector<int> descriptors;
  // Limits that the kernel holds each descendant to. Zero means none.
  std::size_t address_space_bytes = 0;
  std::size_t file_bytes = 0;
  int cpu_seconds = 0;
};

/// False if the kernel lacks Landlock. Files are then not protected; all else still is.
bool confines_files();

}  // namespace judge::sandbox

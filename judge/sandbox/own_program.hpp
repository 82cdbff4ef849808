#pragma once

#include <filesystem>
#include <vector>

namespace judge::sandbox {

/// The files that this process runs from. Copied together, they run on any Linux with the same
/// kind of processor: `loader --library-path FOLDER program`.
struct OwnProgram {
  std::filesystem::path program;
  std::filesystem::path loader;
  std::vector<std::filesystem::path> libraries;
};

OwnProgram own_program();

}  // namespace judge::sandbox

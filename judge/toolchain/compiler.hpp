#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "sandbox/process.hpp"
#include "toolchain/cache.hpp"

namespace judge::toolchain {

struct Compiler {
  fs::path path;
  bool is_clang = false;
  int version = 0;
  std::string identity;             ///< Changes when the compiler is upgraded.
  fs::path c_library_stubs;         ///< libc_nonshared.a, which holds atexit.
  fs::path compiler_library;        ///< libgcc.a, which holds what __builtin_cpu_supports reads.
  fs::path format_library;          ///< libfmt, which stands in for <format>; empty if absent.
  fs::path clang_runtimes;          ///< Where clang keeps its sanitizers.
  std::vector<fs::path> own_files;  ///< Its programs, libraries and headers.

  /// "clang 19" or "g++ 12".
  std::string name() const;
};

/// `requested` if given, else the newest clang from 17 on that has its sanitizers, else the newest
/// g++ from 11 on. `patience` is how long one may stay silent. Throws Fault, with the remedy.
Compiler find_compiler(const Cache& cache, const std::optional<std::string>& requested,
                       std::chrono::milliseconds patience);

/// The compiler at `path`, whatever it lacks. Throws Fault if it does not work.
Compiler identify_compiler(const fs::path& path, const Cache& cache,
                           std::chrono::milliseconds patience);

/// Searches PATH, unless `name` has a slash.
std::optional<fs::path> find_program(const std::string& name);

/// A command for a compiler or linker, with a clean environment and messages in plain English.
sandbox::Command tool_command(std::vector<std::string> arguments, const fs::path& folder);

/// Says how a tool ended, and what it printed.
std::string describe_ending(const sandbox::Observation& seen);

}  // namespace judge::toolchain

#pragma once

#include "toolchain/runtime.hpp"

namespace judge::toolchain {

/// The clang whose library the judge was linked with.
fs::path own_clang();

/// A program that is installed beside this one.
fs::path sibling_program(const std::string& name);

struct Settings {
  fs::path cache_folder = default_cache_folder();
  /// What setup.sh made after it built the judge, so that no first command waits for it.
  fs::path prepared_cache =
      sibling_program("").parent_path().parent_path() / "prepared" / cache_name;
  std::optional<std::string> compiler = environment("JUDGE_CXX");
  /// These two read every solution, whichever compiler builds it.
  fs::path clang = own_clang();
  fs::path reader = sibling_program("judge-clang");
  /// Keep a warm clang between commands. It changes only how soon a result comes.
  bool resident = environment("JUDGE_RESIDENT") != "0";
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

}  // namespace judge::toolchain

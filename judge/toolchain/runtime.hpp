#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain/flavour.hpp"

namespace judge::toolchain {

/// Told of slow one-time work, in a few words. May be called from any thread.
using Progress = std::function<void(std::string_view activity)>;

/// What is built once for a compiler and a flavour: the SDK's files, the precompiled header and
/// the runner. It lives in a folder of the cache that is never changed once it is complete.
class Runtime {
 public:
  /// Builds it unless an intact one exists. Several judges may do this at once. Throws Fault.
  Runtime(const Compiler& compiler, Flavour flavour, const Cache& cache, const Progress& progress);

  /// Changes with the compiler, the flags and the SDK.
  static std::string key_of(const Compiler& compiler, Flavour flavour);

  const fs::path& folder() const { return folder_; }

  /// The flavour for reading has none.
  fs::path runner() const { return folder_ / "runner"; }

  /// What a resident compiler compiles before it takes jobs.
  fs::path warm_up_file() const { return folder_ / "resident_warm_up.cpp"; }

  /// The flags that give a compilation the prelude and the SDK.
  std::vector<std::string> include_flags() const;

  /// The same without the prelude.
  std::vector<std::string> search_flags() const;

  /// False once its files have been deleted or changed.
  bool intact() const;

  /// Makes it no longer intact, as when the system's headers have changed under it.
  void discard() const;

 private:
  bool load(const fs::path& pointer);
  void build(const Compiler& compiler, Flavour flavour);

  bool is_clang_;
  fs::path folder_;
  std::string state_;
  mutable std::atomic<bool> is_discarded_ = false;
};

}  // namespace judge::toolchain

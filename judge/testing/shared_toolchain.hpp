#pragma once

#include "testing/paths.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::testing {

/// For tests that call the modules themselves. It has the cache of those that drive the program.
inline toolchain::Settings shared_settings() {
  return {.cache_folder = fs::path(shared_cache_home) / "backtracking-judge"};
}

inline toolchain::Toolchain& shared_toolchain() {
  static toolchain::Toolchain toolchain(shared_settings());
  return toolchain;
}

}  // namespace judge::testing

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "toolchain/toolchain.hpp"

namespace judge::authoring {

struct Verification {
  std::string slug;
  std::vector<std::string> faults;  ///< Each names the file and the remedy.
  std::size_t cases = 0;
  std::size_t approaches = 0;
};

/// Proves one problem sound. `seed` chooses the random inputs on which solutions must agree.
Verification verify(toolchain::Toolchain& toolchain, const fs::path& kit_root,
                    const std::string& slug, std::uint32_t seed);

}  // namespace judge::authoring

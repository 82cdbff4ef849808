#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "toolchain/compiler.hpp"

namespace judge::toolchain {

enum class Flavour : std::uint8_t {
  checked,    ///< Sanitizers at -O0: the quickest to compile.
  optimised,  ///< -O2: gives the time and the memory.
  thorough,   ///< Sanitizers at -O1, for cases that the checked build is too slow to finish.
};

/// The same for a flavour's precompiled header and for everything compiled against it.
std::vector<std::string> compile_flags(const Compiler& compiler, Flavour flavour);

/// The environment that the runner needs.
std::vector<std::string> runner_environment(Flavour flavour);

}  // namespace judge::toolchain

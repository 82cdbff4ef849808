#pragma once

#include <string>
#include <vector>

#include "toolchain/compiler.hpp"

namespace judge::toolchain {

enum class Flavour : std::uint8_t {
  checked,    ///< Sanitizers at -O0, so that no faulty step is optimised away.
  optimised,  ///< -O2: gives the time and the memory.
  reading,    ///< Only parsed, by the judge's clang, where another compiler builds.
};

std::string_view name_of(Flavour flavour);

/// The same for a flavour's precompiled header and for everything compiled against it.
std::vector<std::string> compile_flags(const Compiler& compiler, Flavour flavour);

/// The environment that the runner needs.
std::vector<std::string> runner_environment(Flavour flavour);

}  // namespace judge::toolchain

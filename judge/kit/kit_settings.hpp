#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge::kit {

/// The seed of the shipped cases, which every learner has.
constexpr std::int64_t public_seed = 1;

/// What kit.toml says. A kit without that file has the defaults.
struct KitSettings {
  std::int64_t seed = public_seed;
  /// Problems whose cases were generated before the kit had a seed.
  std::vector<std::string> with_public_seed;
  /// The assignment's title, if this kit is its handout.
  std::string handout;
};

/// Throws Fault.
KitSettings load_settings(const fs::path& kit_root);

std::string text_of(const KitSettings& settings);

}  // namespace judge::kit

#pragma once

#include <string>
#include <vector>

#include "kit/kit.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::authoring {

struct KitCopy {
  fs::path root;
  std::vector<std::string> copied;
  std::vector<std::string> kept;  ///< Problems that were there already, and are untouched.
  /// Copied problems whose generator gives the same inputs for any seed, as for n from 1 to 9.
  std::vector<std::string> unchanged_by_seed;
};

/// Copies the guide, the templates and these problems into `folder`: a new folder, which only its
/// owner may read, an empty one, or a kit. No file is overwritten, and a problem appears whole or
/// not at all. The kit gets a seed of its own, and the copies get cases generated from it.
/// Throws InputError for any other folder.
KitCopy copy_kit(toolchain::Toolchain& toolchain, const kit::Kit& source, const fs::path& folder,
                 const std::vector<std::string>& slugs);

}  // namespace judge::authoring

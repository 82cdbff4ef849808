#pragma once

#include <string>
#include <vector>

#include "kit/kit.hpp"

namespace judge::authoring {

struct KitCopy {
  fs::path root;
  std::vector<std::string> copied;
  std::vector<std::string> kept;  ///< Problems that were there already, and are untouched.
};

/// Copies the guide, the templates and these problems into `folder`: a new folder, which only its
/// owner may read, an empty one, or a kit. No file is overwritten, and a problem appears whole or
/// not at all. Throws InputError for any other folder.
KitCopy copy_kit(const kit::Kit& source, const fs::path& folder,
                 const std::vector<std::string>& slugs);

}  // namespace judge::authoring

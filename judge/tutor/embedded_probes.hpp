#pragma once

#include <vector>

#include "base/embedded_file.hpp"

namespace judge::tutor {

/// The files under probe/. The build generates the definition.
std::vector<EmbeddedFile> embedded_probes();

}  // namespace judge::tutor

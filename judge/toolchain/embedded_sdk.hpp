#pragma once

#include <vector>

#include "base/embedded_file.hpp"

namespace judge::toolchain {

/// The files under sdk/, by their include paths. The build generates the definition.
std::vector<EmbeddedFile> embedded_sdk();

}  // namespace judge::toolchain

#pragma once

#include <vector>

#include "base/embedded_file.hpp"

namespace judge::authoring {

/// The files of templates/problem/. They are built in, so that `new` works in any kit.
std::vector<EmbeddedFile> problem_skeleton();

}  // namespace judge::authoring

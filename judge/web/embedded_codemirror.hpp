#pragma once

#include <vector>

#include "base/embedded_file.hpp"

namespace judge::web {

/// The parts of CodeMirror that the page uses, in the order in which it must load them.
std::vector<EmbeddedFile> embedded_codemirror();

}  // namespace judge::web

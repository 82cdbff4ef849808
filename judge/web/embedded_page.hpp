#pragma once

#include <vector>

#include "base/embedded_file.hpp"

namespace judge::web {

/// The files of judge/web/page/.
std::vector<EmbeddedFile> embedded_page();

}  // namespace judge::web

#pragma once

#include <optional>
#include <string>

#include "web/message.hpp"

namespace judge::web {

/// A file of the page, from the binary itself: no path ever reaches the disk.
std::optional<Reply> asset(const std::string& name);

}  // namespace judge::web

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/problem.hpp"

namespace judge::explain {

using Picture = std::vector<std::string>;

/// A board or a tree as lines of text. Empty for other values, and for any too large for a screen.
/// `value` is canonical text.
Picture draw(std::string_view value, kit::Type type, const kit::Problem& problem);

std::string side_by_side(const std::vector<Picture>& pictures);

}  // namespace judge::explain

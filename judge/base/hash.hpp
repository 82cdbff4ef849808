#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace judge {

/// 32 hex digits that depend on every part and on where one part ends and the next begins.
std::string fingerprint(std::initializer_list<std::string_view> parts);

}  // namespace judge

#pragma once

#include <string>
#include <string_view>

namespace judge::explain {

constexpr std::size_t screen_columns = 100;

/// `text` as whole lines, broken between words to fit a screen.
std::string wrapped(std::string_view text);

}  // namespace judge::explain

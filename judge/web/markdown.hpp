#pragma once

#include <string>
#include <string_view>

namespace judge::web {

/// HTML in the text stays text.
std::string html_of_markdown(std::string_view markdown);

}  // namespace judge::web

#pragma once

#include <string>
#include <string_view>

#include "cli/terminal.hpp"

namespace judge::cli {

/// Markdown as safe text for a terminal. Lines keep the breaks that the author gave them.
std::string render_markdown(std::string_view markdown, const Terminal& terminal);

}  // namespace judge::cli

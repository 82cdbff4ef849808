#pragma once

#include <string>
#include <string_view>

#include "classroom/results/sheet.hpp"

namespace judge::classroom {

/// Any text, as text in a page.
std::string as_html(std::string_view text);

/// The student's name, which opens their feedback.
std::string feedback_link(const Row& row);

}  // namespace judge::classroom

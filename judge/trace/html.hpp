#pragma once

#include <string>
#include <vector>

namespace judge::trace {

/// page/`name`.html with its styles, `scripts` and the `json` that they know as `data`, all inside.
std::string html_page(const std::string& name, const std::vector<std::string>& scripts,
                      const std::string& json);

}  // namespace judge::trace

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/kit.hpp"

namespace judge::authoring {

/// Starts each note in the skeleton. `verify` lists the notes that are left.
constexpr std::string_view unfinished_mark = "FILL IN:";

/// Writes the skeleton of a problem, last in the course, and returns its files. Throws InputError
/// for a bad or taken slug, a bad signature or a read-only kit.
std::vector<fs::path> new_problem(const kit::Kit& kit, const std::string& slug,
                                  std::string_view signature);

}  // namespace judge::authoring

#pragma once

#include <vector>

#include "classroom/results/output_folder.hpp"
#include "classroom/results/overrides.hpp"

namespace judge::classroom {

/// The scores that a person changed in the folder's sheets since the last run, and the lines that
/// they added to feedback. Throws InputError for an edit that cannot be understood.
std::vector<Override> hand_edits_in(const OutputFolder& folder);

}  // namespace judge::classroom

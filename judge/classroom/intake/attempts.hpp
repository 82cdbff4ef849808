#pragma once

#include <vector>

#include "classroom/assignment.hpp"
#include "source/source.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::classroom {

/// For each of the assignment's problems, every file for it in a class's folder or zip, drafts
/// too. Throws InputError if there is none at all.
std::vector<std::vector<source::Source>> attempts_in(const fs::path& download,
                                                     const fs::path& scratch,
                                                     toolchain::Toolchain& toolchain,
                                                     const Assignment& assignment);

}  // namespace judge::classroom

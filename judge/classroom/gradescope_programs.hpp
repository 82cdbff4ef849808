#pragma once

#include "classroom/intake/zip.hpp"
#include "toolchain/toolchain.hpp"

// An autograder brings the judge and its clang along, so that it gives the verdicts that students
// get at home, whatever compiler the image has.
namespace judge::classroom {

/// The folders program/ and compiler/ of the zip.
std::vector<ZipEntry> packed_programs(const toolchain::Toolchain& toolchain);

/// Makes `settings` use the compiler that setup.sh has moved to `root`/compiler.
void use_packed_compiler(const fs::path& root, toolchain::Settings& settings);

}  // namespace judge::classroom

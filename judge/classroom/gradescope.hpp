#pragma once

#include <string>
#include <vector>

#include "classroom/marking/mark.hpp"

namespace judge::classroom {

/// What an autograder grades, and what its container allows it. The defaults are Gradescope's.
struct Autograder {
  Assignment assignment;
  int memory_mb = 768;
  int minutes = 10;
};

/// The bytes of the zip to upload. It holds this very program with its libraries, so the container
/// needs only a compiler. Throws Fault if a problem is unsound.
std::string gradescope_zip(toolchain::Toolchain& toolchain, const Autograder& autograder);

/// What the zip's setup.sh runs: builds all that is the same for every submission.
/// `root` is /autograder.
void prepare_autograder(const fs::path& root, const Autograder& autograder);

/// What its run_autograder runs: grades `root`/submission into `root`/results/results.json, and
/// returns that text.
std::string run_autograder(const fs::path& root, const Autograder& autograder);

}  // namespace judge::classroom

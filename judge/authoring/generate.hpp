#pragma once

#include <map>
#include <string>
#include <vector>

#include "judging/examiner.hpp"

namespace judge::authoring {

/// The text that each generated case file should have; empty where there should be no file.
/// It depends on spec.cpp, reference.cpp and the kit's seed alone.
std::map<fs::path, std::string> generated_files(judging::Examiner& examiner);

/// Rewrites the generated files, and gives an answer to each case written by hand that has none.
/// Nothing else in a file written by hand changes. Returns the files that changed.
std::vector<fs::path> generate(judging::Examiner& examiner);

}  // namespace judge::authoring

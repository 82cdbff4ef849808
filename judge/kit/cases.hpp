#pragma once

#include <string>
#include <vector>

#include "kit/case_file.hpp"

namespace judge::kit {

/// People write <group>.txt. The generator owns <group>.generated.txt, and touches nothing else.
enum class Author : bool { person, generator };

fs::path case_file_path(const Problem& problem, Group group, Author author);

/// The cases in one file; none if the file does not exist.
std::vector<Case> load_case_file(const Problem& problem, Group group, Author author);

/// All cases, each with an answer, in the order of judging: the samples as written, then hidden
/// and challenge cases, each from small to large. Throws Fault for a bad file.
std::vector<Case> load_cases(const Problem& problem);

/// Change it whenever the judge makes other inputs for the sweep from the same problem.
constexpr std::string_view sweep_edition = "sweep 2";

/// Changes when, and only when, the inputs that decide the verdict change.
std::string cases_version(const std::vector<Case>& cases);

}  // namespace judge::kit

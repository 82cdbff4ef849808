#pragma once

#include <string>
#include <vector>

#include "kit/problem.hpp"

namespace judge::kit {

/// A solution in reference/<slug>/. Its opening comment describes it and declares its verdicts:
///   // Verdict: AC
///   // Challenge: TLE
struct Approach {
  fs::path path;
  std::string source;
  std::string verdict;
  std::string challenge_verdict;  ///< Empty if not declared.

  bool accepted() const { return verdict == "AC"; }
};

/// Throws Fault for a file that declares no verdict.
std::vector<Approach> load_approaches(const Problem& problem);

/// The reference, then the approaches.
std::vector<Approach> load_solutions(const Problem& problem);

}  // namespace judge::kit

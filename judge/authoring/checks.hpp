#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "judging/examiner.hpp"
#include "kit/approach.hpp"

// The parts of `verify`.
namespace judge::authoring {

/// A problem whose cases have been proved, and the faults found in it so far.
struct Subject {
  judging::Examiner& examiner;
  const kit::Problem& problem;
  std::vector<kit::Case> cases;
  std::uint32_t seed;
  std::vector<std::string>& faults;

  void report(const fs::path& file, const std::string& complaint) const {
    faults.push_back(fmt::format("{}: {}", file.string(), complaint));
  }
};

/// The skeleton's notes that are left, and the groups of cases that are missing.
std::vector<std::string> unfinished_parts(const kit::Problem& problem);

void check_generated_cases(const Subject& subject);
void check_bounds(const Subject& subject);
void check_examples(const Subject& subject);
void check_comparison(const Subject& subject);
void check_template(const Subject& subject);
void check_solutions(const Subject& subject);

}  // namespace judge::authoring

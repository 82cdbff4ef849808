#pragma once

#include <optional>
#include <string>
#include <vector>

#include "authoring/case_store.hpp"
#include "judging/examiner.hpp"

namespace judge::authoring {

constexpr std::size_t max_cases_added_at_once = 2000;

struct AddRequest {
  std::vector<std::string> inputs;  ///< Canonical.
  kit::Group group = kit::Group::hidden;
  std::string name;
  std::optional<std::string> expected;  ///< As typed. Only for a single input.
};

struct Addition {
  std::vector<Stored> cases;
  std::vector<fs::path> confirmed_by;  ///< The other solutions that gave the same answers.
};

/// Validates, answers, cross-checks and stores the inputs: all of them, or none. Throws InputError
/// for a bad input or expectation, and Fault if the kit's solutions disagree.
Addition add_cases(judging::Examiner& examiner, const AddRequest& request);

/// Proves that the reference and each accepted approach pass new cases of one group, as `verify`
/// will demand. Returns the approaches that did. Throws InputError if a case is too hard for its
/// group, and Fault if a solution is wrong.
std::vector<fs::path> cross_check(judging::Examiner& examiner, const std::vector<kit::Case>& cases);

}  // namespace judge::authoring

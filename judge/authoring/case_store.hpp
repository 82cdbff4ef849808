#pragma once

#include <string>
#include <vector>

#include "kit/cases.hpp"

// Changes to the case files that people write. Each is all or nothing, whenever the judge is
// killed and however many judges work at once, and leaves the other lines as they are.
namespace judge::authoring {

/// The cases of all files as they are written, with or without answers.
std::vector<kit::Case> written_cases(const kit::Problem& problem);

/// The case that already does the work of `input` in `group`, or null. A sample is judged with the
/// hidden cases, but a hidden case is not shown with the samples.
const kit::Case* find_duplicate(const std::vector<kit::Case>& cases, std::string_view input,
                                kit::Group group);

struct NewCase {
  kit::Case entry;   ///< Its name is made unique with a number, if need be.
  std::string note;  ///< Written above it, as a comment.
};

struct Stored {
  kit::Case entry;
  bool duplicate = false;  ///< Then `entry` is the case that was there before.
};

/// Appends the cases that are not duplicates. Returns what became of each.
std::vector<Stored> store_cases(const kit::Problem& problem, kit::Group group,
                                const std::vector<NewCase>& cases);

/// Removes a case with the comment directly above it, and returns it. Throws InputError if there
/// is no such case, or if the generator writes it.
kit::Case remove_case(const kit::Problem& problem, std::string_view name);

bool is_generated(const kit::Case& entry, const kit::Problem& problem);

}  // namespace judge::authoring

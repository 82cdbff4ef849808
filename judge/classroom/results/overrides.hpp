#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/results/sheet.hpp"

namespace judge::classroom {

/// The instructor's word on one student.
struct Override {
  std::string student;  ///< A name or an id.
  std::string problem;  ///< Empty for the whole.
  std::optional<double> score;
  double adjust = 0;
  std::optional<int> days_late;
  std::string comment;
  /// Whose work this sender's is. Empty to leave it out.
  std::optional<std::string> belongs_to;
  std::string place;  ///< "file:line".
};

/// Those of `folder`/overrides.toml, in order. Throws InputError.
std::vector<Override> load_overrides(const fs::path& folder, const Heading& heading);

/// Adds to that file, which is otherwise left as it is. A new one starts with an example.
void add_overrides(const fs::path& folder, const std::vector<Override>& overrides);

/// Throws InputError for an override that fits no sender, or several.
Attributions attributions_of(const std::vector<Override>& overrides,
                             const std::vector<HandIn>& hand_ins);

/// The overrides of each of `people`. Throws InputError for one that fits nobody, or several.
std::vector<std::vector<Override>> overrides_by_student(const std::vector<Override>& overrides,
                                                        const std::vector<Identity>& people);

}  // namespace judge::classroom

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/results/sheet.hpp"

namespace judge::classroom {

struct Change {
  std::string student;
  std::optional<double> before;  ///< Nothing for a student who is new.
  std::optional<double> after;
  std::string why;

  std::string line() const;
};

/// Whose mark differs, and why; also whose new work an override hides. None for a first run.
std::vector<Change> changes_between(const Sheet& before, const Sheet& after);

}  // namespace judge::classroom

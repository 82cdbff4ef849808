#pragma once

#include <string>

#include "classroom/results/publish.hpp"

namespace judge::classroom {

/// A page for the instructor. It shows hidden inputs.
std::string summary_of(const Graded& graded);

}  // namespace judge::classroom

#pragma once

#include "tutor/repair_search.hpp"
#include "tutor/turning_point.hpp"

namespace judge::tutor {

/// What is wrong at the line of a repair and what was seen there, without the edit itself.
std::string describe_mistake(const Tree& tree, const Repair& repair,
                             const std::optional<TurningPoint>& point);

/// What the turning point does to the answer. Empty if there is nothing to say.
std::string describe_effect(const kit::Problem& problem, const Exercise& exercise,
                            const TurningPoint& point);

/// The name of the guide's chapter on it.
std::string chapter_on(const Repair& repair, const kit::Problem& problem, const Exercise& failing);

}  // namespace judge::tutor

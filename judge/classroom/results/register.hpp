#pragma once

#include <string>
#include <vector>

#include "classroom/grade.hpp"

// Taking a download into a folder's register of hand-ins, which only ever grows.
namespace judge::classroom {

/// Keeps the files of `arrivals` in the folder, and adds to `sheet` those that it has not seen.
/// Returns how many had been seen before, and on time.
std::size_t take_in(std::vector<HandIn> arrivals, const GradeRequest& request,
                    const OutputFolder& folder, Sheet& sheet);

/// Gives each student's newest work in Moodle the lateness that the worksheet states.
void note_lateness(const Roster& roster, const std::vector<Student>& students,
                   std::vector<HandIn>& hand_ins);

/// Adds to `sheet` the hand-ins that it lacks of `other`, the sheet in `other_folder`.
void take_over(const Sheet& other, const fs::path& other_folder, const OutputFolder& folder,
               Sheet& sheet);

}  // namespace judge::classroom

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/intake/hand_in.hpp"

namespace judge::classroom {

struct Identity {
  std::string name;  ///< Printable, and unique in the class.
  std::string id;
  std::vector<std::string> aliases;       ///< All else that the student is known by, folded.
  std::optional<std::size_t> roster_row;  ///< Nothing if no row of a roster is theirs.
  std::string feedback_file;              ///< A safe file name, unique even where case is ignored.
};

struct Student {
  Identity who;
  std::vector<std::size_t> hand_ins;  ///< Indices, the newest first.
};

/// The instructor's word on whose work is whose: a name or an id, or empty for work to leave out.
using Attributions = std::map<Sender, std::string>;

/// Joins the hand-ins of each person, and adds those of the roster who sent nothing. It goes by
/// ids, then by names, and never guesses between namesakes. Sorted by name.
std::vector<Student> find_students(const std::vector<HandIn>& hand_ins, const Roster& roster,
                                   const Attributions& attributions = {});

/// The places in `people` of those whom `name`, which may be an id, fits best.
std::vector<std::size_t> places_of(const std::string& name, const std::vector<Identity>& people);

}  // namespace judge::classroom

#pragma once

#include <map>

#include "source/edits.hpp"
#include "tutor/repairs/repair.hpp"

namespace judge::tutor {

/// The number by which a switched copy knows each repair.
using Switches = std::map<const Repair*, int>;

/// Repairs at one place get numbers that follow each other.
Switches number_switches(std::vector<const Repair*> repairs);

/// Makes a copy that counts its statements, and that makes each repair when its switch is on.
/// If `shown` is set, the place of the one repair is watched, and these expressions are noted
/// there.
source::Edits switch_edits(const Tree& tree, const Switches& switches,
                           const std::vector<std::string>* shown);

}  // namespace judge::tutor

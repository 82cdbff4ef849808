#pragma once

#include "source/edits.hpp"
#include "source/tree.hpp"

namespace judge::source {

/// Makes a copy that counts the rounds of each loop and the unfinished calls of the file's own
/// functions, by statement. runtime/watch.hpp has what the edits call.
struct Watch {
  Edits edits;
  std::set<int> loops;  ///< The other statements that count are calls.
};

Watch watch_for(const Tree& tree);

}  // namespace judge::source

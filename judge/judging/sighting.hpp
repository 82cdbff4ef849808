#pragma once

#include "judging/examiner.hpp"
#include "source/tree.hpp"

namespace judge::judging {

/// Where a solution is when it does not finish.
struct Sighting {
  /// The call that was unfinished most often, if the calls were deep and still going deeper.
  int endless_call_line = 0;
  std::size_t depth = 0;
  /// The unfinished loop that had gone round most often, if any had gone on for long.
  int loop_line = 0;
  std::size_t rounds = 0;
};

/// Runs, for a short while, a copy of the file that counts its calls and loops. The sighting is
/// empty if the copy finishes, or cannot be built.
Sighting watch_run(Examiner& examiner, const source::Tree& tree, const std::string& input,
                   const sandbox::StopCheck& stop);

}  // namespace judge::judging

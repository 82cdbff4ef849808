#pragma once

#include "judging/examiner.hpp"
#include "judging/sweep.hpp"

namespace judge::search {

/// The small inputs that `submit` tries after the stored cases, with the reference's answers. They
/// follow from the problem and the kit's seed alone, and are cached. A handout has none, and nor
/// has a problem whose stored cases are all its inputs.
judging::Sweep sweep_of(judging::Examiner& examiner);

}  // namespace judge::search

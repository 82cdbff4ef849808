#pragma once

#include "judging/examiner.hpp"

namespace judge::search {

/// The one shrinker. It looks for a valid case that `still_fails`, and that no single step
/// simplifies further, for as long as `budget` allows. The last case for which `still_fails`
/// returned true is the result; nothing if there was none. That function is given a check to stop
/// its own work by.
std::optional<kit::Case> shrink(
    judging::Examiner& examiner, kit::Case failing,
    const std::function<bool(const kit::Case&, const sandbox::StopCheck&)>& still_fails,
    const sandbox::StopCheck& stop = {},
    std::chrono::milliseconds budget = std::chrono::milliseconds(800));

}  // namespace judge::search

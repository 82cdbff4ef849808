#pragma once

#include <optional>
#include <vector>

#include "trace/trace.hpp"

// What a replayed trace means.
namespace judge::trace {

/// Whether the event lengthens a list or a string that the search never reads.
bool extends_result(const Trace& trace, const Event& event);

/// Changes that were made before a call and then left, at most one for each variable. Some correct
/// searches leave changes on purpose, so these are faults only in a solution that fails.
std::vector<Finding> find_missing_undos(const Trace& trace);

/// Finds the tallies, and decides which calls are answers and which dead ends.
void decide_fates(Trace& trace);

// These two come after `decide_fates`.
std::optional<Finding> find_repeated_call(const Trace& trace);
std::optional<Finding> find_repeated_answer(const Trace& trace);

}  // namespace judge::trace

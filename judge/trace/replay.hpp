#pragma once

#include <string_view>

#include "trace/trace.hpp"

namespace judge::trace {

/// Fills in the trace's values, nodes and events, and which variables are arguments, from the
/// records of a log. They come from an untrusted process: reading stops at the first that is amiss.
void replay(std::string_view records, Trace& trace);

}  // namespace judge::trace

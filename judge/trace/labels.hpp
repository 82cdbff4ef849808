#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "trace/trace.hpp"

// The words that every view of a trace uses.
namespace judge::trace {

/// How `name` went from one text to the other, briefly: `board[1][2]="Q"`, or `path=[1,2]`.
std::vector<std::string> describe_change(const std::string& name, std::string_view before,
                                         std::string_view after);

/// "?" for `none`.
std::string_view value_text(const Trace& trace, int value);

/// The value of a variable when the call began; `none` if its function does not see it.
int value_at(const Trace& trace, const Node& node, int variable);

/// Such as "row=1, left=3". Large arguments that every call is given alike are left out.
std::string arguments_text(const Trace& trace, const Node& node);

/// Such as "place(row=1)".
std::string call_text(const Trace& trace, const Node& node);

/// The shared state that differs from what the parent began with.
std::vector<std::string> state_changes(const Trace& trace, const Node& node);

/// Calls, depth, answers and dead ends, and whether the tree is cut.
std::string totals_text(const Trace& trace);

/// What the method returned, and whether that is right; empty if it did not return.
std::string verdict_text(const Trace& trace);

std::string_view name_of(Fate fate);

}  // namespace judge::trace

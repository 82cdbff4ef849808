#pragma once

#include "source/edits.hpp"
#include "source/tree.hpp"

namespace judge::source {

/// What turns a solution into its checked copy. runtime/guards.hpp has what the edits call.
struct Guards {
  Edits edits;
  std::set<int> unguarded_lines;  ///< These need a guard that cannot be placed.
};

/// Catches what the sanitizers miss: an index just past an array or a bitset, a read of a local
/// that was never set, a read of the end of a map or set. It also keeps the sanitizers from being
/// switched off, from being slow on a large local, and from refusing a grid walked as one block.
/// The guards are added to `edits`, inside any wraps that it has.
Guards guards_for(const Tree& tree, Edits edits = {});

/// The parts of `guards_for`.
void guard_indices(const Tree& tree, Guards& guards);
void guard_locals(const Tree& tree, Guards& guards);

/// Wraps the spelling of `node`, or else notes its line as unguarded.
void add_guard(const Tree& tree, const Syntax& node, std::string before, std::string after,
               Guards& guards);

/// Whether one case can leave anything for the next: the file has a global or static variable.
bool keeps_state(const Tree& tree);

}  // namespace judge::source

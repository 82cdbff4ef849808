#pragma once

#include <span>
#include <string>

// Each of these takes the command line of clang, from its path on.
namespace judge::frontend {

/// Prints the tree of the solution in the command's unit. The exit status is 1 if that has errors.
[[noreturn]] void print_tree(std::span<const char*> command);

/// The command names the warm-up file. Clang compiles that as far as the variable `judge_ready_`,
/// and waits there; in each fork it goes on with a job's files, as if they were included next.
[[noreturn]] void serve(std::span<const char*> command);

}  // namespace judge::frontend

#pragma once

#include <clang/AST/Decl.h>

namespace judge::frontend {

/// Clang reads a function's body from the precompiled header only when it first needs it. This
/// reads those of all that `start` holds or leads to, so that no fork has to.
void preload(const clang::Decl& start);

}  // namespace judge::frontend

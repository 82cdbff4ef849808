#pragma once

#include <clang/AST/Decl.h>
#include <clang/AST/Stmt.h>

#include <vector>

namespace judge::frontend {

/// A declaration, a statement or an expression. Null for a part that a statement lacks.
using Part = llvm::PointerUnion<const clang::Decl*, const clang::Stmt*>;

/// The children of a node in the judge's tree, which source/syntax.hpp describes.
std::vector<Part> parts_of(const clang::Decl& declaration);
std::vector<Part> parts_of(const clang::Stmt& statement);

}  // namespace judge::frontend

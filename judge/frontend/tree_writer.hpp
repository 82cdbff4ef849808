#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/Lex/Preprocessor.h>

#include <string>

namespace judge::frontend {

/// The declarations and tokens of `file`, in the format of source/tree_format.hpp. `first_error` is
/// invalid if there was none.
std::string write_tree(clang::ASTContext& context, const clang::Preprocessor& preprocessor,
                       clang::FileID file, clang::SourceLocation first_error);

}  // namespace judge::frontend

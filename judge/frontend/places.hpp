#pragma once

#include <clang/Basic/LangOptions.h>
#include <clang/Basic/SourceManager.h>

#include <optional>

namespace judge::frontend {

/// Offsets in the learner's file. Both are 0 for what is not there.
struct Extent {
  unsigned begin = 0;
  unsigned end = 0;
  bool is_in_macro = false;
};

/// Turns clang's locations, which pass through macros, into places in one file.
class Places {
 public:
  Places(const clang::SourceManager& sources, const clang::LangOptions& language,
         clang::FileID file)
      : sources_(sources), language_(language), file_(file) {}

  /// Of a token, or of the call of the macro that it comes from.
  std::optional<unsigned> offset_of(clang::SourceLocation token) const;

  /// A macro counts with its whole call.
  Extent expanded(clang::SourceRange range) const;

  /// The text that makes exactly `range`, where the construct around it is written: in the file,
  /// in a macro's argument or in a macro's definition.
  Extent spelled(clang::SourceRange range, clang::SourceRange around) const;

 private:
  clang::FileID written_in(clang::SourceRange range) const;
  bool in_one_argument(clang::SourceRange range) const;
  Extent between_tokens(clang::SourceLocation first, clang::SourceLocation last) const;
  unsigned length_of(clang::SourceLocation token) const;

  const clang::SourceManager& sources_;
  const clang::LangOptions& language_;
  clang::FileID file_;
};

}  // namespace judge::frontend

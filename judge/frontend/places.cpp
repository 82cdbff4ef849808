#include "frontend/places.hpp"

#include <clang/Lex/Lexer.h>

namespace judge::frontend {

using clang::SourceLocation;
using clang::SourceRange;

std::optional<unsigned> Places::offset_of(SourceLocation token) const {
  if (token.isInvalid()) return std::nullopt;
  const auto [file, offset] = sources_.getDecomposedExpansionLoc(token);
  return file == file_ ? std::optional(offset) : std::nullopt;
}

unsigned Places::length_of(SourceLocation token) const {
  return clang::Lexer::MeasureTokenLength(sources_.getSpellingLoc(token), sources_, language_);
}

Extent Places::between_tokens(SourceLocation first, SourceLocation last) const {
  const auto begin = offset_of(first);
  const auto end = offset_of(last);
  if (!begin || !end || *end < *begin) return {};
  return {*begin, *end + length_of(last)};
}

Extent Places::expanded(SourceRange range) const {
  if (range.isInvalid()) return {};
  const clang::CharSourceRange calls = sources_.getExpansionRange(range);
  Extent extent = between_tokens(calls.getBegin(), calls.getEnd());
  // Half of a ">>" that closes two templates.
  if (!calls.isTokenRange()) extent.end = offset_of(calls.getEnd()).value_or(0);
  return extent;
}

bool Places::in_one_argument(SourceRange range) const {
  SourceLocation first_parameter;
  SourceLocation last_parameter;
  return sources_.isMacroArgExpansion(range.getBegin(), &first_parameter) &&
         sources_.isMacroArgExpansion(range.getEnd(), &last_parameter) &&
         first_parameter == last_parameter;
}

/// The file, or the one expansion of a macro's definition, that holds both ends.
clang::FileID Places::written_in(SourceRange range) const {
  SourceLocation first = range.getBegin();
  SourceLocation last = range.getEnd();
  for (;;) {
    // An expansion is numbered after whatever holds its call.
    const bool last_is_inner = sources_.getFileID(first) < sources_.getFileID(last);
    SourceLocation& inner = last_is_inner || first.isFileID() ? last : first;
    const bool has_met = sources_.getFileID(first) == sources_.getFileID(last) &&
                         !sources_.isMacroArgExpansion(inner);
    if (has_met || inner.isFileID()) return sources_.getFileID(inner);
    inner = sources_.getImmediateExpansionRange(inner).getBegin();
  }
}

Extent Places::spelled(SourceRange range, SourceRange around) const {
  if (range.isInvalid() || around.isInvalid()) return {};
  const auto as_passed = [&](SourceRange tokens) {
    return SourceRange(sources_.getImmediateSpellingLoc(tokens.getBegin()),
                       sources_.getImmediateSpellingLoc(tokens.getEnd()));
  };
  while (in_one_argument(around) && in_one_argument(range)) {
    around = as_passed(around);
    range = as_passed(range);
  }
  const clang::FileID context = written_in(around);
  SourceLocation first = range.getBegin();
  SourceLocation last = range.getEnd();
  while (sources_.getFileID(first) != context) {
    if (first.isFileID() || !sources_.isAtStartOfImmediateMacroExpansion(first, &first)) return {};
  }
  while (sources_.getFileID(last) != context) {
    const SourceLocation end = last.getLocWithOffset(static_cast<int>(length_of(last)));
    if (last.isFileID() || !sources_.isAtEndOfImmediateMacroExpansion(end, &last)) return {};
  }
  Extent extent = between_tokens(sources_.getSpellingLoc(first), sources_.getSpellingLoc(last));
  extent.is_in_macro = first.isMacroID();
  return extent;
}

}  // namespace judge::frontend

#pragma once

#include "source/edits.hpp"
#include "source/tree.hpp"

namespace judge::source {

/// One small mistake: the text of `span` becomes `replacement`.
struct Mutation {
  enum class Kind : std::uint8_t { statement, condition, value };

  Kind kind;
  Span span;
  std::string replacement;
  int statement = -1;

  std::string applied_to(std::string text) const {
    return text.replace(span.begin, span.end - span.begin, replacement);
  }
};

/// Mistakes in the bodies of functions: a statement, a guard or half of one dropped; a comparison,
/// bound or constant off by one; true for false; min for max. They come in the order of the text.
std::vector<Mutation> find_mutations(const Tree& tree);

/// Makes mutation i take effect when the runner's variant is i + 1.
void add_switches(const std::vector<Mutation>& mutations, Edits& edits);

/// The file with `int` for each `long long`. No switch can change a type.
std::string with_narrow_integers(const Tree& tree);

}  // namespace judge::source

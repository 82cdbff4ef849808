#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge::authoring {

/// One small mistake: the bytes from `begin` to `end` of a source become `replacement`.
struct Mutation {
  enum class Kind : std::uint8_t { statement, condition, value };

  Kind kind;
  std::size_t begin;
  std::size_t end;
  std::string replacement;
  int line;

  std::string applied_to(std::string source) const {
    return source.replace(begin, end - begin, replacement);
  }
};

/// Mistakes in the bodies of functions: a statement, a guard or half of one dropped; a comparison,
/// bound or constant off by one; true for false; min for max. Any two are nested or apart, and an
/// outer one comes before those inside it. It goes by the look of the tokens, so a few may not
/// compile.
std::vector<Mutation> find_mutations(std::string_view source);

}  // namespace judge::authoring

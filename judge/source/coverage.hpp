#pragma once

#include "source/edits.hpp"
#include "source/tree.hpp"

namespace judge::source {

/// Makes a copy that counts its steps, and notes the branches and the comparisons that are new.
/// runtime/coverage.hpp has what the edits call.
struct Coverage {
  Edits edits;
  int sites = 0;

  std::string preamble() const;
};

Coverage coverage_for(const Tree& tree);

/// The whole numbers and the texts that the file spells out, also in its macros.
struct Constants {
  std::vector<long long> numbers;
  std::vector<std::string> texts;
};

Constants constants_of(const Tree& tree);

}  // namespace judge::source

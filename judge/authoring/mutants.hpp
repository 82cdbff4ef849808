#pragma once

#include "judging/examiner.hpp"
#include "source/source.hpp"

namespace judge::authoring {

/// A solution that may be wrong: a mutant, or someone's submission.
struct Suspect {
  source::Source source;  ///< Compiles by itself. Its name says what it is.
  std::shared_ptr<const toolchain::Module> module;
  int variant = 0;  ///< Its number, if the module holds many mutants.
};

/// The solution itself, then its mutants. Nearly all share one checked module, since compiling
/// each would cost far more than running it. Throws Fault if the solution does not compile.
std::vector<Suspect> make_mutants(judging::Examiner& examiner, const source::Source& solution);

}  // namespace judge::authoring

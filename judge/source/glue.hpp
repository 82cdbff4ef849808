#pragma once

#include <string>

#include "kit/signature.hpp"
#include "source/tree_format.hpp"
#include "toolchain/unit.hpp"

namespace judge::source {

/// The learner's file with the few lines that call its method. `preamble` comes before it.
toolchain::Unit solution_unit(const kit::Signature& signature, const std::string& source,
                              const std::string& preamble = "");

/// A problem's spec.cpp with the line that serves it.
toolchain::Unit spec_unit(const kit::Signature& signature, const std::string& source);

}  // namespace judge::source

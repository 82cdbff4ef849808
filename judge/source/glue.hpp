#pragma once

#include <string>

#include "kit/signature.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::source {

/// What the compiler calls the learner's file, whatever its real name.
constexpr const char* solution_file = "solution.cpp";

/// The learner's file with the few lines that call its method.
toolchain::Unit solution_unit(const kit::Signature& signature, const std::string& source);

/// A problem's spec.cpp with the line that serves it.
toolchain::Unit spec_unit(const kit::Signature& signature, const std::string& source);

}  // namespace judge::source

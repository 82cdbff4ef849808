#pragma once

#include <functional>
#include <string>

#include "kit/signature.hpp"

namespace judge::search {

/// Offers inputs of the same types that are a step simpler than `input`, the boldest steps first,
/// until `take` returns true; then returns true. They may break the problem's constraints.
/// `answer` is the right answer to `input`: an in-place argument is simplified towards it.
bool offer_simpler_inputs(const std::string& input, const std::string& answer,
                          const kit::Signature& signature,
                          const std::function<bool(std::string)>& take);

}  // namespace judge::search

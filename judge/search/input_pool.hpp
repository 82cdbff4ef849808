#pragma once

#include <cstdint>
#include <vector>

#include "judging/examiner.hpp"

namespace judge::search {

/// Up to `count` distinct valid inputs that are not among `stored`, with their answers, in random
/// order. Half come from the spec's random_input. The others are small edits of stored and earlier
/// inputs, which reach the bounds and the near misses. All are quick for the reference.
std::vector<kit::Case> input_pool(judging::Examiner& examiner, const std::vector<kit::Case>& stored,
                                  std::size_t count, std::uint32_t seed);

}  // namespace judge::search

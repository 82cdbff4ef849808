#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "judging/examiner.hpp"

namespace judge::search {

struct RandomPlan {
  std::size_t count = 2000;
  int largest_size = 12;
  std::uint32_t seed = 1;
  std::chrono::milliseconds budget = std::chrono::seconds(3);
};

/// Distinct valid inputs from the spec, small ones first, with the reference's answers. There are
/// fewer than planned if the problem has no more of these sizes, or if the budget runs out.
std::vector<kit::Case> random_cases(judging::Examiner& examiner, const RandomPlan& plan);

}  // namespace judge::search

#include "grading/random_cases.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "base/error.hpp"
#include "sdk/random.hpp"

namespace judge::grading {

std::vector<kit::Case> random_cases(Examiner& examiner, const RandomPlan& plan) {
  constexpr int misses_that_exhaust_a_size = 40;
  constexpr std::size_t longest_kept_answer = 4096;
  using Clock = std::chrono::steady_clock;
  examiner.spec().prepare();
  const Clock::time_point start = Clock::now();
  sdk::Random seeds(plan.seed);
  std::unordered_set<std::string> seen;
  std::vector<kit::Case> cases;
  for (int size = 1; size <= plan.largest_size; ++size) {
    // Each size gets an equal share of what the smaller ones left.
    const std::size_t goal =
        cases.size() + ((plan.count - cases.size()) / (plan.largest_size - size + 1));
    const Clock::time_point deadline = start + plan.budget * size / plan.largest_size;
    for (int misses = 0; cases.size() < goal && misses < misses_that_exhaust_a_size;) {
      std::string input = examiner.spec().random_input(seeds.between(0, INT32_MAX), size);
      if (!seen.insert(input).second || examiner.spec().violation(input)) {
        ++misses;
        continue;
      }
      misses = 0;
      cases.push_back(
          examiner.make_case(fmt::format("random-{}", cases.size() + 1), std::move(input)));
      kit::Answer& answer = cases.back().answer.value();
      if (answer.bytes > longest_kept_answer) std::string().swap(answer.text);
      if (Clock::now() > deadline) break;
    }
  }
  if (cases.empty()) {
    throw Fault(fmt::format("{}: random_input gives no valid input. Correct it.",
                            examiner.problem().file("spec.cpp").string()));
  }
  return cases;
}

}  // namespace judge::grading

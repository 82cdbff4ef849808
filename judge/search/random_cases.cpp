#include "search/random_cases.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "search/inputs.hpp"

namespace judge::search {
namespace {

/// Small inputs are quick and find most faults. A few larger ones reach the remaining values.
int share_of(int size) {
  return size <= 6 ? 20 : 1;
}

}  // namespace

std::vector<kit::Case> random_cases(judging::Examiner& examiner, const RandomPlan& plan) {
  constexpr std::size_t longest_kept_answer = 4096;
  using Clock = std::chrono::steady_clock;
  examiner.problem().require_whole("generator of inputs");
  examiner.spec().prepare();
  const Clock::time_point start = Clock::now();
  InputSource inputs(examiner, plan.seed);
  std::vector<kit::Case> cases;
  int all_shares = 0;
  for (int size = 1; size <= plan.largest_size; ++size) all_shares += share_of(size);
  int shares_used = 0;
  for (int size = 1; size <= plan.largest_size; ++size) {
    // A size with few inputs leaves the rest of its share to the larger ones.
    const std::size_t goal =
        cases.size() + ((plan.count - cases.size()) * share_of(size) / (all_shares - shares_used));
    shares_used += share_of(size);
    const Clock::time_point deadline = start + plan.budget * shares_used / all_shares;
    while (cases.size() < goal) {
      std::optional<std::string> input = inputs.draw(size);
      if (!input) break;
      cases.push_back(
          examiner.make_case(fmt::format("random-{}", cases.size() + 1), std::move(*input)));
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

}  // namespace judge::search

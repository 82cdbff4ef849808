#include "search/shrink.hpp"

#include "base/error.hpp"
#include "search/inputs.hpp"
#include "search/simplify.hpp"

namespace judge::search {

std::optional<kit::Case> shrink(
    judging::Examiner& examiner, kit::Case failing,
    const std::function<bool(const kit::Case&, const sandbox::StopCheck&)>& still_fails,
    const sandbox::StopCheck& stop, std::chrono::milliseconds budget) {
  constexpr int small_sizes = 4;
  constexpr int draws_per_size = 12;
  constexpr std::size_t short_input_bytes = 12;
  using Clock = std::chrono::steady_clock;
  examiner.spec().prepare();
  failing.answer = kit::Answer{examiner.expected_text(failing)};
  const Clock::time_point deadline = Clock::now() + budget;
  const sandbox::StopCheck time_is_up = [&] { return Clock::now() > deadline || (stop && stop()); };
  InputSource inputs(examiner, 0);
  inputs.exclude(failing.input);
  std::optional<kit::Case> best;
  const auto take = [&](std::string input) {
    if (time_is_up()) throw Cancelled();
    kit::Case entry = examiner.make_case(failing.name, std::move(input), failing.group);
    if (!still_fails(entry, time_is_up)) return false;
    best = std::move(entry);
    return true;
  };
  try {
    // A failure that needs a rare shape may be far, step by step, from a small input that has it.
    for (int size = 1; size <= small_sizes && failing.input.size() > short_input_bytes; ++size) {
      for (int draws = 0; draws < draws_per_size && !best; ++draws) {
        std::optional<std::string> input = inputs.draw(size);
        if (!input) break;
        if (input->size() < failing.input.size()) take(std::move(*input));
      }
    }
    const auto take_if_new = [&](std::string input) {
      if (time_is_up()) throw Cancelled();
      return inputs.admit(input) && take(std::move(input));
    };
    for (bool simplified = true; simplified;) {
      const kit::Case current = best.value_or(failing);
      simplified = offer_simpler_inputs(current.input, current.answer.value().text,
                                        examiner.problem().signature, take_if_new);
    }
  } catch (const Cancelled&) {
    if (Clock::now() <= deadline) throw;
  }
  return best;
}

}  // namespace judge::search

#include "tutor/exercises.hpp"

#include <algorithm>

#include "explain/row_difference.hpp"
#include "kit/list_text.hpp"
#include "search/inputs.hpp"

namespace judge::tutor {
namespace {

constexpr int largest_size = 5;
constexpr int draws_of_a_size = 6;
constexpr std::size_t stored_cases_tried = 12;
constexpr std::size_t longest_answer_bytes = 4000;
constexpr long small_steps = 5'000;       ///< Of the reference, on an input that is worth having.
constexpr long bearable_steps = 300'000;  ///< On one that is known to matter.
constexpr long least_fuel = 2'000;

}  // namespace

Exercises::Exercises(judging::Examiner& examiner, const explain::FailedCase& failure,
                     execution::Verdict verdict, const sandbox::StopCheck& stop)
    : examiner_(examiner),
      comparer_(examiner),
      shown_input_(failure.input),
      is_too_slow_(verdict == execution::Verdict::time_limit) {
  const kit::Problem& problem = examiner.problem();
  const bool has_reference = problem.handout.empty();
  if (has_reference) {
    reference_tree_ =
        Tree::read(examiner.toolchain(), kit::read_kit_text(problem.file("reference.cpp")), stop);
    reference_.emplace(comparer_, *reference_tree_, std::vector<const Repair*>(), stop);
    if (!reference_->is_built()) reference_.reset();
  }
  const std::vector<kit::Case> stored = examiner.cases({kit::Group::sample, kit::Group::hidden});
  if (failure.passes_alone) earlier_ = stored.front();
  search::InputSource inputs(examiner, 1);
  inputs.exclude(failure.input);
  add({failure.name, failure.group, failure.input,
       kit::Answer::of(failure.expected, problem.comparison)},
      bearable_steps);
  for (std::size_t index = 0; index < std::min(stored.size(), stored_cases_tried); ++index) {
    const kit::Case& entry = stored[index];
    inputs.exclude(entry.input);
    if (entry.input != failure.input && entry.answer.value().bytes <= longest_answer_bytes)
      add(entry, small_steps);
  }
  for (int size = 1; has_reference && size <= largest_size; ++size) {
    for (int draws = 0; draws < draws_of_a_size; ++draws) {
      std::optional<std::string> input = inputs.draw(size);
      if (!input || !add(examiner.make_case("small", std::move(*input)), small_steps)) break;
    }
  }
}

/// The reference only tells how much work is reasonable. Without one, the length of the case does.
bool Exercises::add(kit::Case entry, long most_steps) {
  constexpr long fuel_for_a_step = 12;
  long steps = 4 * static_cast<long>(entry.input.size() + entry.answer.value().bytes);
  if (reference_) steps = reference_->run(entry, {.fuel = most_steps}).steps;
  if (steps > most_steps) return false;
  all_.push_back({std::move(entry), least_fuel + (fuel_for_a_step * steps)});
  return true;
}

Run Exercises::run(Bench& bench, const Exercise& exercise, Experiment experiment) const {
  if (experiment.fuel == 0) experiment.fuel = exercise.fuel;
  if (earlier_) experiment.earlier = &*earlier_;
  return bench.run(exercise.entry, experiment);
}

void Exercises::measure(Bench& bench, Exercise& exercise) const {
  constexpr long patience = 8;
  constexpr long room_to_grow = 3;
  // The learner's approach may need far more work than the reference's, and still be right.
  exercise.own =
      run(bench, exercise,
          {.fuel = is_too_slow_ ? 2 * exercise.fuel
                                : std::min(patience * exercise.fuel + bearable_steps / 10,
                                           10 * bearable_steps)});
  exercise.counts = bench.counts();
  if (exercise.own.ending == Ending::returned)
    exercise.fuel = std::max(exercise.fuel, room_to_grow * exercise.own.steps);
}

void Exercises::take_baseline(Bench& bench) {
  for (Exercise& exercise : all_) measure(bench, exercise);
  const auto ran_out = [](const Exercise& exercise) {
    return exercise.own.ending == Ending::out_of_fuel;
  };
  // A file that answered, or crashed, where it was judged is only slow on these.
  if (!is_too_slow_ && !all_.empty() && !ran_out(all_.front())) std::erase_if(all_, ran_out);
  std::ranges::stable_sort(all_, {}, [](const Exercise& exercise) {
    return std::pair(exercise.own.passed, exercise.fuel);
  });
  failing_ =
      std::ranges::count_if(all_, [](const Exercise& exercise) { return !exercise.own.passed; });
}

void Exercises::add_counterexample(Bench& bench, kit::Case entry) {
  const bool is_known = std::ranges::any_of(
      all_, [&](const Exercise& each) { return each.entry.input == entry.input; });
  if (!is_known && add(std::move(entry), bearable_steps)) measure(bench, all_.back());
}

double Exercises::distance(const Exercise& exercise, const Run& run) const {
  constexpr double of_any_answer = 0.9;
  if (run.passed) return 0;
  if (!run.output) return 1;
  const kit::Comparison comparison = examiner_.problem().comparison;
  const std::string& expected = exercise.entry.answer.value().text;
  if (comparison == kit::Comparison::exact || comparison == kit::Comparison::checker ||
      expected.empty())
    return of_any_answer;
  const explain::RowDifference rows = explain::compare_rows(expected, *run.output, comparison);
  const auto wrong =
      static_cast<double>(rows.missing.size() + rows.extra.size() + rows.duplicated.size());
  const auto wanted = static_cast<double>(kit::list_items(expected).size() + 1);
  return of_any_answer * (wrong + (rows.missing.empty() ? 0 : wanted / 2)) / (wrong + wanted);
}

const Exercise& Exercises::shown() const {
  const auto found = std::ranges::find_if(all_, [&](const Exercise& each) {
    return each.entry.input == shown_input_ && !each.own.passed;
  });
  return found == all_.end() ? all_.front() : *found;
}

}  // namespace judge::tutor

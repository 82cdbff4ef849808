#include "search/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "kit/cases.hpp"
#include "sdk/spec.hpp"
#include "search/specimens.hpp"

namespace judge::search {
namespace {

constexpr const char* case_name = "sweep";

/// What each tier of cost may spend. What one leaves goes to the next.
constexpr std::array<long long, 4> tier_budgets{600'000, 700'000, 600'000, 300'000};
constexpr long long dearest = sdk::most_sweep_steps;
static_assert(dearest == top_of_first_tier << 2 * (tier_budgets.size() - 1));
constexpr long long checked_budget = 120'000;

constexpr std::size_t smallest_proposals = 2500;
constexpr std::size_t draws_per_size = 150;
constexpr int rounds_of_variation = 5;
constexpr std::size_t variations_per_round = 1200;

/// Only `plain_steps` can tell that a larger input is quick for a search without pruning.
constexpr int largest_size = 16;
constexpr int largest_size_unweighed = 6;

class SweepMaker {
 public:
  explicit SweepMaker(judging::Examiner& examiner)
      : examiner_(examiner),
        inputs_(examiner, examiner.problem().seed),
        stored_inputs_(inputs_.stored()),
        is_weighed_(stored_inputs_.at(0).plain_steps.has_value()) {}

  judging::Sweep make() {
    for (const kit::Case& entry : examiner_.cases({kit::Group::challenge}))
      inputs_.exclude(entry.input);
    add(inputs_.smallest(smallest_proposals));
    smallest_count_ = made_.size();
    std::size_t longest_draw = 0;
    for (int size = 1; size <= (is_weighed_ ? largest_size : largest_size_unweighed); ++size) {
      std::vector<ValidInput> drawn =
          inputs_.draw(size, affordable_count(draws_per_size, longest_draw / 2));
      for (const ValidInput& input : drawn)
        longest_draw = std::max(longest_draw, input.text.size());
      add(std::move(drawn));
    }
    if (made_.empty()) return {};
    if (!is_weighed_) longest_bytes_ = longest_draw;
    stored_ = measured(std::move(stored_inputs_));
    for (int round = 0; round < rounds_of_variation; ++round) vary();
    return sweep_from(choose());
  }

 private:
  std::vector<Specimen> measured(std::vector<ValidInput> inputs) {
    std::erase_if(inputs, [&](const ValidInput& it) { return it.text.size() > longest_bytes_; });
    if (inputs.empty()) return {};
    if (!reference_) reference_.emplace(Gauge::of_reference(examiner_, dearest));
    return measure(std::move(inputs), *reference_, dearest);
  }

  void add(std::vector<ValidInput> inputs) {
    std::ranges::move(measured(std::move(inputs)), std::back_inserter(made_));
  }

  /// The parents are those that would be chosen now, a few from each tier, and stored cases.
  void vary() {
    constexpr std::array<std::size_t, tier_budgets.size()> parents_by_tier{150, 150, 100, 40};
    std::vector<std::string_view> parents;
    for (std::size_t tier = 0; tier < tier_budgets.size(); ++tier) {
      std::vector<const Specimen*> best = best_first(tier, false);
      best.resize(std::min(best.size(), parents_by_tier[tier]));
      for (const Specimen* specimen : best) parents.push_back(specimen->input);
    }
    for (const Specimen& specimen : stored_) parents.push_back(specimen.input);
    std::size_t bytes = 0;
    for (const std::string_view parent : parents) bytes += parent.size();
    add(inputs_.vary(parents, affordable_count(variations_per_round, bytes / parents.size() / 2)));
  }

  /// First what is novel; the rest in a random order that favours rare answers.
  std::vector<const Specimen*> best_first(std::size_t tier, bool favours_smallest) {
    constexpr std::size_t smallest_favoured = 600;
    std::unordered_map<std::string_view, int> alike;
    for (const Specimen& specimen : made_) {
      if (tier_of(specimen.cost) == tier) ++alike[specimen.answer];
    }
    std::vector<std::pair<double, const Specimen*>> ranked;
    for (std::size_t at = 0; at < made_.size(); ++at) {
      const Specimen& specimen = made_[at];
      if (tier_of(specimen.cost) != tier) continue;
      const bool is_favoured =
          specimen.is_novel ||
          (favours_smallest && tier == 0 && at < std::min(smallest_count_, smallest_favoured));
      const double rank = inputs_.random().between(1, 1 << 20) * std::sqrt(alike[specimen.answer]);
      ranked.emplace_back(is_favoured ? 0 : rank, &specimen);
    }
    std::ranges::sort(ranked);
    std::vector<const Specimen*> order;
    order.reserve(ranked.size());
    for (const auto& [rank, specimen] : ranked) order.push_back(specimen);
    return order;
  }

  std::vector<const Specimen*> choose() {
    std::vector<const Specimen*> chosen;
    long long budget = 0;
    for (std::size_t tier = 0; tier < tier_budgets.size(); ++tier) {
      budget += tier_budgets[tier];
      for (const Specimen* specimen : best_first(tier, true)) {
        if (specimen->cost > budget) break;
        budget -= specimen->cost;
        chosen.push_back(specimen);
      }
    }
    return chosen;
  }

  /// The checks are slow, so they get the cheap novel inputs, and then every few of the cheapest.
  judging::Sweep sweep_from(std::vector<const Specimen*> chosen) {
    constexpr std::size_t stride = 5;
    std::vector<std::string> inputs;
    long long budget = checked_budget;
    for (const bool wants_novel : {true, false}) {
      for (std::size_t at = 0; at < chosen.size(); at += wants_novel ? 1 : stride) {
        const Specimen* specimen = chosen[at];
        if (specimen == nullptr || specimen->is_novel != wants_novel) continue;
        if (specimen->cost > budget / (wants_novel ? 20 : 1)) continue;
        budget -= specimen->cost;
        inputs.push_back(std::exchange(chosen[at], nullptr)->input);
      }
    }
    const std::size_t checked = std::max<std::size_t>(inputs.size(), 1);
    for (const Specimen* specimen : chosen) {
      if (specimen != nullptr) inputs.push_back(specimen->input);
    }
    return {examiner_.make_cases(case_name, std::move(inputs)), checked};
  }

  judging::Examiner& examiner_;
  InputSource inputs_;
  std::vector<ValidInput> stored_inputs_;
  bool is_weighed_;
  std::size_t longest_bytes_ = SIZE_MAX;
  std::optional<Gauge> reference_;
  std::vector<Specimen> stored_;
  std::vector<Specimen> made_;  ///< The smallest first.
  std::size_t smallest_count_ = 0;
};

std::string text_of(const judging::Sweep& sweep) {
  std::string text = fmt::format("{}\n", sweep.checked);
  for (const kit::Case& entry : sweep.cases)
    text += fmt::format("{}\n{}\n{}\n", entry.input, entry.answer->text, entry.answer->digest);
  return text;
}

judging::Sweep sweep_in(std::string_view text) {
  judging::Sweep sweep;
  sweep.checked = leading_integer(take_piece(text, '\n')).value_or(0);
  sweep.cases.reserve(std::ranges::count(text, '\n') / 3);
  while (!text.empty()) {
    kit::Case& entry = sweep.cases.emplace_back(kit::Case{case_name, kit::Group::hidden});
    entry.input = take_piece(text, '\n');
    kit::Answer& answer = entry.answer.emplace(kit::Answer{std::string(take_piece(text, '\n'))});
    answer.digest = take_piece(text, '\n');
    answer.bytes = answer.text.size();
  }
  return sweep;
}

}  // namespace

judging::Sweep sweep_of(judging::Examiner& examiner) {
  const kit::Problem& problem = examiner.problem();
  if (!problem.handout.empty()) return {};
  const std::string key =
      fingerprint({kit::sweep_edition, examiner.version(), std::to_string(problem.seed)});
  const toolchain::Cache& cache = examiner.toolchain().cache();
  if (const auto text = cache.get(key)) return sweep_in(*text);
  judging::Sweep sweep = SweepMaker(examiner).make();
  cache.put(key, text_of(sweep));
  return sweep;
}

}  // namespace judge::search

#include "search/hunt.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "search/specimens.hpp"
#include "source/coverage.hpp"

namespace judge::search {
namespace {

constexpr int most_reference_steps = 3'000'000;
constexpr int most_own_steps = 10'000'000;
/// On an input this cheap even for a plain search, running out of steps means an endless loop.
constexpr long long trivial_cost = 4 * top_of_first_tier;
constexpr long long dearest_kept = 64 * top_of_first_tier;

constexpr std::size_t tier_count = 8;
constexpr std::size_t largest_round = 400;
constexpr long long cost_of_a_round = 500'000;
constexpr int barren_rounds_that_exhaust = 60;
/// A copy whose failures the real builds do not share is no guide.
constexpr int false_alarms_allowed = 10;

/// Inputs of like cost. Each tier gets a share of the work, so dear inputs do not crowd out cheap.
struct Tier {
  std::vector<std::string> novel;
  std::vector<std::string> recent;  ///< So that the search also drifts.
  long long spent = 0;
};

class Hunter {
 public:
  Hunter(judging::Submission& submission, const HuntPlan& plan, const sandbox::StopCheck& stop)
      : submission_(submission),
        examiner_(submission.examiner()),
        plan_(plan),
        stop_(stop),
        inputs_(examiner_, plan.random.seed),
        reference_(Gauge::of_reference(examiner_, most_reference_steps)),
        own_(examiner_, submission.tree(stop), most_own_steps, stop),
        deadline_(std::chrono::steady_clock::now() + plan.random.budget) {}

  Hunt run() {
    if (!own_.works()) return {examiner_.cases({kit::Group::sample})};
    learn_constants();
    try_inputs(inputs_.smallest(std::min(largest_round, plan_.random.count / 8)));
    for (int size = 1; size <= plan_.random.largest_size && goes_on(); ++size) try_drawn(size);
    if (plan_.keeps_to_size) longest_bytes_ = longest_draw_;
    try_inputs(inputs_.stored());
    for (int barren = 0; barren < barren_rounds_that_exhaust && goes_on();) {
      const std::size_t tried_before = tried_;
      play_round();
      barren = tried_ == tried_before ? barren + 1 : 0;
    }
    return finish();
  }

 private:
  bool goes_on() const {
    return !failed_ && tried_ < plan_.random.count && false_alarms_ < false_alarms_allowed &&
           std::chrono::steady_clock::now() < deadline_;
  }

  void learn_constants() {
    Vocabulary& vocabulary = inputs_.vocabulary();
    source::Constants constants = source::constants_of(submission_.tree());
    // They count for as much as the edges of the types, however few they are.
    const std::size_t goal = 2 * vocabulary.numbers.size();
    while (!constants.numbers.empty() && vocabulary.numbers.size() < goal)
      std::ranges::copy(constants.numbers, std::back_inserter(vocabulary.numbers));
    vocabulary.texts = std::move(constants.texts);
  }

  void learn_operands(const judge_coverage_::Note& note) {
    constexpr long long too_small_to_matter = 3;
    std::vector<long long>& numbers = inputs_.vocabulary().numbers;
    for (const long long operand : {note.left, note.right}) {
      const bool matters = operand > too_small_to_matter || operand < -too_small_to_matter;
      if (matters && operand == operand % farthest_number &&
          std::ranges::count(numbers, operand) == 0)
        numbers.push_back(operand);
    }
  }

  void play_round() {
    sdk::Random& random = inputs_.random();
    Tier* tier = nullptr;
    for (Tier& other : tiers_) {
      if (!other.recent.empty() && (tier == nullptr || other.spent < tier->spent)) tier = &other;
    }
    if (tier == nullptr || drawing_spent_ < tier->spent / 2) {
      try_drawn(random.between(1, plan_.random.largest_size));
      return;
    }
    const long long rank = tier - tiers_.data();
    const std::size_t count = std::clamp<std::size_t>(
        cost_of_a_round / (top_of_first_tier << 2 * rank), 4, largest_round);
    std::vector<std::string_view> parents;
    while (parents.size() < count) {
      const auto& from = tier->novel.empty() || random.one_in(2) ? tier->recent : tier->novel;
      parents.push_back(from[random.between(0, static_cast<int>(from.size()) - 1)]);
    }
    long long cost = cost_of_a_round / 10;
    for (const std::string_view parent : parents)
      cost += cost_of_varying_a_byte * std::ssize(parent);
    cost += try_inputs(inputs_.vary(parents, count));
    tier->spent += cost * (2 + rank) / 2;
  }

  void try_drawn(int size) {
    constexpr std::size_t draws = 40;
    std::vector<ValidInput> drawn =
        inputs_.draw(size, std::min(affordable_count(draws, longest_draw_ / 4),
                                    1 + (plan_.random.count / 2 / plan_.random.largest_size)));
    drawing_spent_ += cost_of_a_round / 10;
    for (const ValidInput& input : drawn) {
      longest_draw_ = std::max(longest_draw_, input.text.size());
      drawing_spent_ += 4 * cost_of_varying_a_byte * std::ssize(input.text);
    }
    drawing_spent_ += try_inputs(std::move(drawn));
  }

  /// Returns the steps that it took.
  long long try_inputs(std::vector<ValidInput> inputs) {
    if (!goes_on()) return 0;
    constexpr std::size_t longest_tried = 20'000;
    std::erase_if(inputs, [&](const ValidInput& input) {
      return input.text.size() > std::min(longest_bytes_, longest_tried);
    });
    inputs.resize(std::min(inputs.size(), plan_.random.count - tried_));
    const auto offered = std::ssize(inputs);
    std::vector<Specimen> specimens = measure(std::move(inputs), reference_, LLONG_MAX);
    long long spent = (offered - std::ssize(specimens)) * most_reference_steps;
    std::vector<std::string_view> texts;
    std::vector<kit::Case> cases;
    for (Specimen& specimen : specimens) {
      texts.push_back(specimen.input);
      cases.push_back(
          {.input = specimen.input,
           .answer = kit::Answer::of(std::move(specimen.answer), examiner_.problem().comparison)});
    }
    const std::vector<execution::BatchItem> items = own_.read(texts, stop_);
    for (std::size_t at = 0; at < items.size() && !failed_; ++at) {
      const std::size_t end =
          at + examiner_.count_accepted(std::span(cases).subspan(at), std::span(items).subspan(at));
      for (; at < end; ++at) spent += keep(specimens[at], items[at].note);
      if (at == items.size()) break;
      ++tried_;
      const bool ran_out = items[at].message == sdk::Message::refused;
      if (ran_out) spent += most_own_steps;
      if (!ran_out || specimens[at].cost <= trivial_cost) confirm(specimens[at].input);
    }
    return spent;
  }

  long long keep(const Specimen& specimen, const judge_coverage_::Note& note) {
    constexpr std::size_t recent_kept = 256;
    ++tried_;
    const long long cost =
        specimen.reference_cost + std::clamp<long long>(note.steps, 0, most_own_steps);
    Tier& tier = tiers_.at(std::min(tier_of(cost / 2), tier_count - 1));
    if (tier.recent.empty()) tier.spent = drawing_spent_;
    const bool is_novel = specimen.is_novel || note.new_branches > 0 || note.new_comparisons > 0;
    if (is_novel) tier.novel.push_back(specimen.input);
    if (note.new_comparisons > 0) learn_operands(note);
    sdk::Random& random = inputs_.random();
    if (tier.recent.size() < recent_kept) {
      tier.recent.push_back(specimen.input);
    } else if (random.one_in(4)) {
      tier.recent[random.between(0, recent_kept - 1)] = specimen.input;
    }
    if (cost > dearest_kept) return cost;
    std::vector<std::string>& kept = is_novel ? kept_novel_ : kept_sample_;
    if (kept.size() < plan_.kept) {
      kept.push_back(specimen.input);
    } else if (const auto at = random.between(0, static_cast<int>(tried_)); at < std::ssize(kept)) {
      kept[at] = specimen.input;
    }
    return cost;
  }

  /// Only the rule says that a file fails.
  void confirm(const std::string& input) {
    if (false_alarms_ == false_alarms_allowed) return;
    kit::Case entry = examiner_.make_case("found", input);
    if (submission_.judge({entry}, {.stop = stop_}).verdict != execution::Verdict::accepted) {
      failed_ = std::move(entry);
    } else {
      ++false_alarms_;
    }
  }

  Hunt finish() {
    std::vector<std::string> inputs = std::move(kept_novel_);
    std::ranges::move(kept_sample_, std::back_inserter(inputs));
    inputs.resize(std::min(inputs.size(), plan_.kept));
    std::ranges::stable_sort(inputs, {}, &std::string::size);
    Hunt result{examiner_.make_cases("", std::move(inputs)), tried_};
    for (std::size_t at = 0; at < result.cases.size(); ++at) {
      result.cases[at].name = fmt::format("random-{}", at + 1);
      result.cases[at].group = kit::Group::custom;
    }
    if (failed_) result.cases.insert(result.cases.begin(), *failed_);
    if (result.cases.empty()) result.cases = examiner_.cases({kit::Group::sample});
    return result;
  }

  static constexpr long long cost_of_varying_a_byte = 15;

  judging::Submission& submission_;
  judging::Examiner& examiner_;
  const HuntPlan& plan_;
  const sandbox::StopCheck& stop_;
  InputSource inputs_;
  Gauge reference_;
  Gauge own_;
  std::chrono::steady_clock::time_point deadline_;

  std::array<Tier, tier_count> tiers_;
  long long drawing_spent_ = 0;
  std::size_t longest_draw_ = 0;
  std::size_t longest_bytes_ = SIZE_MAX;
  std::size_t tried_ = 0;
  int false_alarms_ = 0;
  std::vector<std::string> kept_novel_;
  std::vector<std::string> kept_sample_;
  std::optional<kit::Case> failed_;
};

}  // namespace

Hunt hunt(judging::Submission& submission, const HuntPlan& plan, const sandbox::StopCheck& stop) {
  submission.examiner().problem().require_whole("generator of inputs");
  submission.examiner().spec().prepare();
  return Hunter(submission, plan, stop).run();
}

}  // namespace judge::search

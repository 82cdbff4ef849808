#include "tutor/repair_search.hpp"

#include <algorithm>
#include <numeric>

#include "tutor/repairs/proposals.hpp"

namespace judge::tutor {
namespace {

using Proof = Remedy::Proof;

/// Most fixes are among the cheap repairs, and those compile in a fraction of the time.
constexpr int highest_cheap_cost = cost::plausible - 1;
constexpr std::size_t most_switches = 2500;
constexpr long work_of_a_stage = 9'000'000;
constexpr int most_own_builds = 4;
constexpr int most_submits = 6;
constexpr std::size_t leads_weighed = 40;
constexpr std::size_t leads_followed = 4;
constexpr std::size_t exercises_that_weigh = 8;  ///< Of those that fail, and as many that pass.

}  // namespace

RepairSearch::RepairSearch(judging::Submission& submission, const std::vector<Repair>& repairs,
                           Exercises& exercises, Acceptance submit, sandbox::StopCheck stop)
    : submission_(submission),
      tree_(submission.tree(stop)),
      repairs_(repairs),
      exercises_(exercises),
      submit_(std::move(submit)),
      stop_(std::move(stop)),
      allowance_(work_of_a_stage),
      submits_left_(most_submits) {
  if (Bench& bench = add_bench(0, highest_cheap_cost); bench.is_built())
    exercises_.take_baseline(bench);
  order_.resize(exercises_.all().size());
  std::iota(order_.begin(), order_.end(), 0);
}

bool RepairSearch::may_go_on() const {
  long work = 0;
  for (const auto& bench : benches_) work += bench->work();
  return work < allowance_ && submits_left_ > 0 && !(best_ && best_->proof == Proof::accepted);
}

void RepairSearch::begin_stage() {
  allowance_ = work_of_a_stage;
  for (const auto& bench : benches_) allowance_ += bench->work();
}

/// Code that a failing input never runs cannot be what mends it.
bool RepairSearch::is_reached(const Repair& repair, const Exercise& exercise) {
  return exercise.counts.empty() || std::ranges::any_of(repair.changes, [&](const Change& change) {
           const Ancestry statement = statement_around(change.place);
           return statement.empty() || statement.back()->kind == "CompoundStmt" ||
                  exercise.counts[statement.back()->statement] > 0;
         });
}

Bench& RepairSearch::add_bench(int lowest_cost, int highest_cost) {
  std::vector<const Repair*> chosen;
  for (const Repair& repair : repairs_) {
    if (repair.cost >= lowest_cost && repair.cost <= highest_cost && !repair.needs_own_build() &&
        chosen.size() < most_switches &&
        (benches_.empty() || is_reached(repair, exercises_.all().front())))
      chosen.push_back(&repair);
  }
  return *benches_.emplace_back(
      std::make_unique<Bench>(submission_.comparer(), tree_, chosen, stop_));
}

bool RepairSearch::passes_all(Bench& bench, const Experiment& experiment) {
  const auto refuting = std::ranges::find_if(order_, [&](std::size_t index) {
    return !exercises_.run(bench, exercises_.all()[index], experiment).passed;
  });
  if (refuting == order_.end()) return true;
  std::rotate(order_.begin(), refuting, refuting + 1);
  return false;
}

void RepairSearch::prove(std::vector<const Repair*> repairs) {
  const judging::Report report = submit_(mended_text(tree_, repairs));
  const bool is_accepted = report.verdict == execution::Verdict::accepted;
  const bool is_slow = report.verdict == execution::Verdict::time_limit;
  // A time-out takes as long as all the rest of the search, so there is only one.
  submits_left_ = is_slow ? 0 : submits_left_ - 1;
  // A repair that only answers the small inputs by luck says nothing about the mistake.
  if (is_accepted || (is_slow && (!best_ || best_->proof == Proof::helps)))
    best_ = {std::move(repairs), is_accepted ? Proof::accepted : Proof::small_inputs};
  if (!report.failure || is_slow) return;
  exercises_.add_counterexample(*benches_.front(), report.failure->entry);
  if (order_.size() < exercises_.all().size()) order_.insert(order_.begin(), order_.size());
}

void RepairSearch::try_singles(Bench& bench) {
  for (const Repair& repair : repairs_) {
    const Exercise& first = exercises_.all().front();
    if (!bench.is_built() || !may_go_on()) return;
    if (!bench.has(repair) || !is_reached(repair, first)) continue;
    ++tried_;
    const Run run = exercises_.run(bench, first, {&repair});
    const double distance = exercises_.distance(first, run);
    if (distance < exercises_.distance(first, first.own))
      leads_.push_back({&repair, &bench, distance});
    if (run.passed && passes_all(bench, {&repair})) prove({&repair});
  }
}

void RepairSearch::try_own_builds(int lowest_cost, int highest_cost) {
  int builds = 0;
  for (const Repair& repair : repairs_) {
    if (!repair.needs_own_build() || repair.cost < lowest_cost || repair.cost > highest_cost)
      continue;
    if (!may_go_on() || ++builds > most_own_builds) return;
    ++tried_;
    const Tree tree =
        Tree::read(submission_.examiner().toolchain(), mended_text(tree_, {&repair}), stop_);
    if (tree.unreadable_line() != 0) continue;
    Bench bench(submission_.comparer(), tree, {}, stop_);
    if (bench.is_built() && passes_all(bench, {})) prove({&repair});
  }
}

/// Weighs the leads on more inputs, and keeps the best of a few different lines.
std::vector<RepairSearch::Lead> RepairSearch::best_leads() {
  const std::vector<Exercise>& all = exercises_.all();
  std::vector<const Exercise*> sample;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::size_t rank =
        all[index].own.passed ? index - std::min(index, exercises_.failing()) : index;
    if (rank < exercises_that_weigh) sample.push_back(&all[index]);
  }
  std::ranges::stable_sort(leads_, {}, &Lead::distance);
  leads_.resize(std::min(leads_.size(), leads_weighed));
  for (Lead& lead : leads_) {
    lead.distance = 0;
    for (const Exercise* exercise : sample) {
      if (!may_go_on()) return {};
      const Run run = exercises_.run(*lead.bench, *exercise, {lead.repair});
      lead.distance +=
          exercises_.distance(*exercise, run) - exercises_.distance(*exercise, exercise->own);
      lead.gained += run.passed && !exercise->own.passed ? 1 : 0;
      lead.does_harm = lead.does_harm || (exercise->own.passed && !run.passed);
    }
  }
  // Of two leads that help about as much, the cheaper is likelier to be meant.
  std::ranges::stable_sort(
      leads_, {}, [](const Lead& lead) { return lead.distance + (lead.repair->cost / 50.0); });
  std::vector<Lead> best;
  for (const Lead& lead : leads_) {
    const bool is_alike = std::ranges::any_of(best, [&](const Lead& other) {
      return other.repair->line == lead.repair->line && other.distance == lead.distance;
    });
    if (lead.distance < 0 && !is_alike && best.size() < leads_followed) best.push_back(lead);
  }
  return best;
}

void RepairSearch::try_pairs() {
  for (const Lead& lead : best_leads()) {
    if (!best_ && lead.gained > 0 && !lead.does_harm) best_ = {{lead.repair}, Proof::helps};
    Bench& bench = *benches_.front();
    if (lead.bench != &bench) continue;
    for (const Repair& repair : repairs_) {
      if (!may_go_on()) return;
      if (!bench.has(repair) || !are_apart(*lead.repair, repair)) continue;
      ++tried_;
      if (passes_all(bench, {lead.repair, &repair})) prove({lead.repair, &repair});
    }
  }
}

std::optional<Remedy> RepairSearch::run() {
  if (!has_baseline() || exercises_.failing() == 0) return std::nullopt;
  begin_stage();
  try_singles(*benches_.front());
  begin_stage();
  try_own_builds(0, highest_cheap_cost);
  if (may_go_on()) try_singles(add_bench(highest_cheap_cost + 1, INT_MAX));
  begin_stage();
  try_own_builds(highest_cheap_cost + 1, INT_MAX);
  try_pairs();
  return best_;
}

}  // namespace judge::tutor

#include "classroom/marking/scoring.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"

namespace judge::classroom {
namespace {

/// The most that a file can earn when it fails only cases that have no worth of their own.
constexpr double most_without_a_full_pass = 0.99;

bool passes_case(std::string_view results, std::size_t index) {
  return index < results.size() && results[index] == '+';
}

bool names_whole_group(const Weight& weight) {
  return weight.cases == "sample" || weight.cases == "hidden" || weight.cases == "challenge";
}

/// The longest pattern that fits the case's name, else its group.
const Weight* weight_of(const kit::Case& entry, const std::vector<Weight>& weights) {
  const Weight* best = nullptr;
  const auto rank = [](const Weight& it) { return names_whole_group(it) ? 0 : it.cases.size(); };
  for (const Weight& weight : weights) {
    const bool fits = names_whole_group(weight)
                          ? weight.cases == name_of(entry.group)
                          : entry.group != kit::Group::sample &&
                                fnmatch(weight.cases.c_str(), entry.name.c_str(), 0) == 0;
    if (fits && (best == nullptr || rank(weight) > rank(*best))) best = &weight;
  }
  return best;
}

}  // namespace

Scorer::Scorer(const Task& task, const std::vector<kit::Case>& cases)
    : scoring_(task.scoring), case_count_(cases.size()) {
  std::set<std::string_view> published;
  std::vector<std::size_t> unseen;
  std::map<const Weight*, std::vector<std::size_t>> members;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const kit::Case& entry = cases[index];
    const bool is_sample = entry.group == kit::Group::sample;
    if (is_sample) published.insert(entry.input);
    const bool counts = scoring_ != Scoring::answers || !published.contains(entry.input);
    if (counts) unseen.push_back(index);
    if (counts || is_sample) members[weight_of(entry, task.weights)].push_back(index);
  }
  whole_ = group_of(unseen, cases);
  double sum = 0;
  for (const Weight& weight : task.weights) sum += weight.weight;
  int patterns = 0;
  for (const Weight& weight : task.weights) {
    if (members[&weight].empty()) {
      throw InputError(fmt::format(
          "The weights of {0} name \"{1}\", and no case that counts is left for that. `judge case "
          "list {0}` shows the names; challenge cases need `challenge = true`.",
          task.problem.slug, weight.cases));
    }
    CaseGroup& group = groups_.emplace_back(group_of(members[&weight], cases));
    group.label = names_whole_group(weight) ? weight.cases : fmt::format("group {}", ++patterns);
    group.worth = weight.weight / sum;
  }
}

Scorer::CaseGroup Scorer::group_of(const std::vector<std::size_t>& members,
                                   const std::vector<kit::Case>& cases) const {
  const bool by_answer = scoring_ == Scoring::answers;
  std::map<std::string, std::vector<std::size_t>> units;
  for (const std::size_t index : members) {
    units[by_answer ? cases[index].answer.value().digest : std::to_string(index)].push_back(index);
  }
  // A constant passes every case of one answer.
  CaseGroup group{.free_units = by_answer ? 1.0 : 0.0};
  for (auto& [answer, unit] : units) group.units.push_back(std::move(unit));
  return group;
}

double Scorer::CaseGroup::units_passed(std::string_view results) const {
  double passed = 0;
  for (const std::vector<std::size_t>& unit : units) {
    const auto count =
        std::ranges::count_if(unit, [&](auto at) { return passes_case(results, at); });
    passed += static_cast<double>(count) / static_cast<double>(unit.size());
  }
  return passed;
}

bool Scorer::CaseGroup::is_free() const {
  return free_units >= static_cast<double>(units.size());
}

double Scorer::CaseGroup::share(std::string_view results) const {
  if (is_free()) return 0;
  return std::max(0.0, units_passed(results) - free_units) /
         (static_cast<double>(units.size()) - free_units);
}

void Scorer::discount(std::string_view results) {
  whole_.free_units = std::max(whole_.free_units, whole_.units_passed(results));
  for (CaseGroup& group : groups_)
    group.free_units = std::max(group.free_units, group.units_passed(results));
}

std::vector<GroupShare> Scorer::group_shares(std::string_view results) const {
  std::vector<GroupShare> shares;
  if (scoring_ == Scoring::all_or_nothing) return shares;
  for (const CaseGroup& group : groups_) {
    // A group that a constant passes proves nothing alone, so it pays as far as the rest is solved.
    const double earned =
        group.is_free() ? whole_.share(results) * group.units_passed(results) / group.free_units
                        : group.share(results);
    shares.push_back({group.label, group.worth, earned});
  }
  return shares;
}

double Scorer::share(std::string_view results) const {
  const bool fails_the_sweep = results.size() > case_count_;
  if (std::cmp_equal(std::ranges::count(results, '+'), case_count_) && !fails_the_sweep) return 1;
  if (scoring_ == Scoring::all_or_nothing) return 0;
  double earned = groups_.empty() ? whole_.share(results) : 0;
  for (const GroupShare& group : group_shares(results)) earned += group.worth * group.share;
  return scoring_ == Scoring::cases && earned < 1 ? earned
                                                  : std::min(earned, most_without_a_full_pass);
}

std::string_view rule_of(Scoring scoring) {
  constexpr std::string_view rules[] = {
      "Each different answer among the hidden cases is worth the same, and you earn only what you\n"
      "pass beyond what a fixed answer or the template would.",
      "Each case is worth the same.", "Only a file that passes every case earns points."};
  return rules[static_cast<int>(scoring)];
}

}  // namespace judge::classroom

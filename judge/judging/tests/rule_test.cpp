#include "judging/rule.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "sdk/random.hpp"

namespace judge::judging {
namespace {

using enum Verdict;
using std::chrono::milliseconds;

constexpr Terms submit{.time_limit = milliseconds(2000), .memory_limit_kb = 256 << 10};
constexpr Observation pass{.cpu = milliseconds(1), .call_ms = 1};
constexpr Observation wrong{wrong_answer, milliseconds(1)};
constexpr Observation crash{runtime_error, milliseconds(1)};
constexpr Observation overflow{.verdict = runtime_error, .overflowed_stack = true};
constexpr Observation endless{time_limit, milliseconds(2001)};
constexpr Observation runaway{.verdict = memory_limit, .recursed_endlessly = true};
constexpr Observation slow_pass{accepted, milliseconds(1900)};
constexpr Observation slow_crash{runtime_error, milliseconds(1900)};
constexpr Observation heavy_pass{.memory_kb = 900 << 10};
constexpr Observation no_build{compile_error};

/// What each build would do on one case.
struct Behaviour {
  Observation checked;
  Observation optimised;
};

/// Feeds the rule what it asks for. `choose` picks the next observation from those it needs.
template <class Choose>
std::vector<Ruling> rule_on(const std::vector<Behaviour>& cases, Terms terms, Choose choose) {
  terms.cases = cases.size();
  Rule rule(terms);
  std::vector<Verdict> announced;
  std::size_t next_optimised = 0;
  while (!rule.is_complete()) {
    std::vector<std::pair<Flavour, std::size_t>> needed;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (rule.needs(Flavour::checked, index)) needed.emplace_back(Flavour::checked, index);
    }
    // The optimised build has one process, and takes the cases in order.
    if (next_optimised < cases.size() && rule.needs(Flavour::optimised, next_optimised))
      needed.emplace_back(Flavour::optimised, next_optimised);
    if (needed.empty()) {
      ADD_FAILURE() << "The rule is not complete, and needs nothing";
      break;
    }
    const auto [build, index] = choose(needed);
    if (build == Flavour::optimised) ++next_optimised;
    rule.observe(build, index,
                 build == Flavour::checked ? cases[index].checked : cases[index].optimised);
    for (std::size_t at = 0; at < rule.rulings().size(); ++at) {
      if (at == announced.size()) announced.push_back(rule.rulings()[at].verdict);
      EXPECT_EQ(rule.rulings()[at].verdict, announced[at]) << "A verdict was taken back";
    }
  }
  return rule.rulings();
}

std::vector<Ruling> checked_first(const std::vector<Behaviour>& cases,
                                  const Terms& terms = submit) {
  return rule_on(cases, terms, [](const auto& needed) { return needed.front(); });
}

Ruling ruling_on(const Observation& checked, const Observation& optimised) {
  return checked_first({{checked, optimised}}).at(0);
}

TEST(Rule, GivesTheSameRulingsInEveryOrderOfTheBuilds) {
  const std::vector<Observation> checked{pass,      pass,       pass,       pass,
                                         wrong,     crash,      overflow,   endless,
                                         slow_pass, slow_crash, heavy_pass, no_build};
  const std::vector<Observation> optimised{pass,  pass,    pass,    pass,      wrong,
                                           crash, endless, runaway, slow_pass, no_build};
  sdk::Random random(1);
  for (int round = 0; round < 4000; ++round) {
    std::vector<Behaviour> cases(random.between(1, 4));
    for (Behaviour& each : cases) {
      each.checked = random.pick(checked);
      each.optimised = random.pick(optimised);
    }
    Terms terms = submit;
    terms.time_outs_allowed = random.between(0, 2);
    terms.quick = random.one_in(3);
    const std::vector<Ruling> expected = checked_first(cases, terms);
    ASSERT_EQ(rule_on(cases, terms, [](const auto& needed) { return needed.back(); }), expected)
        << round;
    for (int order = 0; order < 8; ++order) {
      ASSERT_EQ(rule_on(cases, terms, [&](const auto& needed) { return random.pick(needed); }),
                expected)
          << round;
    }
  }
}

TEST(Rule, AcceptsOnlyWhatBothBuildsAccept) {
  EXPECT_EQ(ruling_on(pass, pass), Ruling());
  EXPECT_EQ(ruling_on(pass, wrong), (Ruling{wrong_answer, Flavour::optimised}));
  EXPECT_EQ(ruling_on(wrong, pass), (Ruling{wrong_answer, Flavour::checked}));
  EXPECT_EQ(ruling_on(pass, endless).verdict, time_limit);
}

TEST(Rule, UndefinedBehaviourDecidesHoweverLateItComes) {
  EXPECT_EQ(ruling_on(slow_crash, pass), (Ruling{runtime_error, Flavour::checked}));
  EXPECT_EQ(ruling_on(crash, endless), (Ruling{runtime_error, Flavour::checked}));
}

TEST(Rule, TheChecksOwnTimeMemoryAndStackFailNothing) {
  EXPECT_EQ(ruling_on(slow_pass, pass), Ruling());
  EXPECT_EQ(ruling_on(heavy_pass, pass), Ruling());
  for (const Observation& ran_out : {endless, overflow, Observation{memory_limit}})
    EXPECT_EQ(ruling_on(ran_out, pass), Ruling{.was_checked = false});
}

TEST(Rule, EndlessRecursionIsARuntimeErrorWhicheverLimitItMeets) {
  EXPECT_EQ(ruling_on(overflow, crash), (Ruling{runtime_error, Flavour::checked}));
  EXPECT_EQ(ruling_on(endless, runaway).verdict, runtime_error);
}

TEST(Rule, ATimeOutOnALaterCaseSkipsNoCheckOfAnEarlierOne) {
  const auto rulings = rule_on({{slow_crash, pass}, {endless, endless}}, submit,
                               [](const auto& needed) { return needed.back(); });
  EXPECT_EQ(rulings, (std::vector<Ruling>{{runtime_error, Flavour::checked}}));
}

TEST(Rule, GoesOnUntilTheAllowedTimeOuts) {
  Terms terms = submit;
  terms.time_outs_allowed = 2;
  const Behaviour hangs{endless, endless};
  EXPECT_EQ(checked_first({{wrong, wrong}, hangs, {pass, pass}, hangs, {pass, pass}}, terms).size(),
            4);
}

TEST(Rule, AQuickRunSkipsTheOptimisedBuildOnlyIfItIsTooShortToTime) {
  Terms terms = submit;
  terms.quick = true;
  EXPECT_EQ(checked_first({{pass, endless}}, terms).at(0), (Ruling{accepted, Flavour::checked}));
  EXPECT_EQ(checked_first({{{.call_ms = 9}, endless}}, terms).at(0).verdict, time_limit);
}

}  // namespace
}  // namespace judge::judging

#include "classroom/marking/scoring.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "classroom/marking/mark.hpp"
#include "classroom/tests/class_test.hpp"

namespace judge::testing {
namespace {

/// One case for each letter: capitals are samples, digits challenge cases, and equal letters have
/// equal answers.
classroom::Scorer scorer_for(std::string_view answers, const classroom::Task& task = {}) {
  std::vector<kit::Case> cases;
  for (const char answer : answers) {
    using enum kit::Group;
    const kit::Group group = std::isupper(answer) != 0   ? sample
                             : std::isdigit(answer) != 0 ? challenge
                                                         : hidden;
    cases.push_back({fmt::format("{}-{}", answer, cases.size()), group,
                     std::to_string(cases.size()), kit::Answer{.digest = {answer}}});
  }
  return {task, cases};
}

TEST(Scoring, AnAnswerIsWorthTheSameHoweverOftenItComes) {
  const classroom::Scorer scorer = scorer_for("Attttttff");
  EXPECT_EQ(scorer.share("+++++++--"), 0);
  EXPECT_EQ(scorer.share("+------++"), 0);
  EXPECT_EQ(scorer.share("++-+-+-+-"), 0);
  EXPECT_DOUBLE_EQ(scorer.share("++++++++-"), 0.5);
  EXPECT_DOUBLE_EQ(scorer.share("++++++-++"), 5.0 / 6);
  EXPECT_DOUBLE_EQ(scorer.share("-++++++++"), 0.99);
  EXPECT_EQ(scorer.share("+++++++++"), 1);
}

TEST(Scoring, WhatAGenerousTemplatePassesIsFree) {
  classroom::Scorer scorer = scorer_for("Aabcde");
  scorer.discount("++++--");
  EXPECT_EQ(scorer.share("++++--"), 0);
  EXPECT_DOUBLE_EQ(scorer.share("+++++"), 0.5);
}

TEST(Scoring, WeightsShareOutThePoints) {
  const classroom::Scorer scorer =
      scorer_for("Aabc12", {.weights = {{"hidden", 3}, {"challenge", 1}}});
  EXPECT_DOUBLE_EQ(scorer.share("++++--"), 0.75);
  EXPECT_DOUBLE_EQ(scorer.share("+++-++"), 0.625);
  EXPECT_DOUBLE_EQ(scorer_for("Aabcd", {.weights = {{"hidden", 1}, {"[ab]-*", 4}}}).share("+++--"),
                   0.8);
  // The challenge has one answer here, which a constant gives too.
  EXPECT_EQ(scorer_for("Aab11", {.weights = {{"hidden", 1}, {"challenge", 1}}}).share("---++"), 0);
  EXPECT_THROW(scorer_for("Aab", {.weights = {{"hiden", 1}}}), InputError);
}

TEST(Scoring, TheReleasedRuleCanBeAskedFor) {
  EXPECT_DOUBLE_EQ(scorer_for("Attf", {.scoring = classroom::Scoring::cases}).share("+++-"), 0.75);
}

class EveryProblem : public ::testing::TestWithParam<std::string> {
 protected:
  /// How a file does that knows the samples by heart, and else always answers `constant`.
  classroom::Mark hard_coded(const std::string& constant) {
    const std::vector<kit::Case>& cases = marker.cases();
    const std::string digest = kit::digest_of(constant, problem.comparison);
    classroom::Mark mark;
    for (const kit::Case& entry : cases) {
      const bool is_sample =
          std::ranges::find(cases, entry.input, &kit::Case::input)->group == kit::Group::sample;
      const bool is_right = problem.comparison == kit::Comparison::checker
                                ? marker.examiner().accepts(entry, constant)
                                : digest == entry.answer->digest;
      mark.cases += is_sample || is_right ? '+' : '-';
    }
    return mark;
  }

  toolchain::Toolchain toolchain{
      {.cache_folder = fs::path(shared_cache_home) / "backtracking-judge"}};
  kit::Problem problem = kit::load_problem(shipped_kit, GetParam());
  classroom::Marker marker{toolchain, {problem}};
};

TEST_P(EveryProblem, PaysForWorkAlone) {
  EXPECT_EQ(
      marker.score({.cases = marker.results_of(kit::read_kit_text(problem.file("template.cpp")))}),
      0);
  std::set<std::string> constants{"\"11\"", "\"111\"", "\"110\"", "\"1111\"", "0", "-1", "[]"};
  for (const kit::Case& entry : marker.cases()) constants.insert(entry.answer->text);
  for (const std::string& constant : constants)
    EXPECT_LE(marker.score(hard_coded(constant)), 5) << constant;
  // A slip that costs every fourth case, wherever those fall.
  for (std::size_t first = 0; first < 4; ++first) {
    classroom::Mark slip;
    while (slip.cases.size() < marker.cases().size())
      slip.cases += slip.cases.size() % 4 == first ? '-' : '+';
    EXPECT_GE(marker.score(slip), 25) << slip.cases;
    EXPECT_LT(marker.score(slip), 100);
  }
}

using ScoringAClass = ClassTest;

TEST_F(ScoringAClass, ASearchWithOneSlipBeatsHardCoding) {
  const std::string starter = shipped("problems/word-search/template.cpp");
  save("class/template.cpp", starter);
  save("class/yes.cpp", edited(starter, "false", "true"));
  save("class/slip.cpp", shipped("reference/word-search/wrong-no-undo.cpp"));
  ASSERT_EQ(judge({"grade", "word-search", "class", "--out", "out"}).status, 0);
  EXPECT_EQ(column("score")["template"], "0");
  EXPECT_EQ(column("failure")["template"], "untouched template");
  EXPECT_EQ(column("score")["yes"], "0");
  EXPECT_GT(std::stod(column("score")["slip"]), 50);
}

INSTANTIATE_TEST_SUITE_P(Scoring, EveryProblem, ::testing::ValuesIn(kit::Kit(shipped_kit).slugs()),
                         [](const auto& test) { return replace_all(test.param, "-", "_"); });

}  // namespace
}  // namespace judge::testing

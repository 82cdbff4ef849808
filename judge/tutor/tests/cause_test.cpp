#include "tutor/tests/tutor_test.hpp"

namespace judge::testing {
namespace {

struct Known {
  const char* file;
  int line;
  const char* words;
};

class KnownMistake : public TutorTest, public ::testing::WithParamInterface<Known> {};

TEST_P(KnownMistake, IsNamedOnItsLineAndMended) {
  const Json report = judged_sample("why", GetParam().file, {"--fix"});
  ASSERT_TRUE(report["cause"].is_object()) << report["message"];
  EXPECT_EQ(report["cause"]["lines"][0], GetParam().line) << report["message"];
  EXPECT_THAT(report["cause"]["text"].get<std::string>(), HasSubstr(GetParam().words));
  ASSERT_TRUE(report["fix"].is_object()) << report["message"];
  EXPECT_EQ(judged("submit", report["problem"], report["fix"]["source"])["verdict"], "AC");
}

INSTANTIATE_TEST_SUITE_P(
    Each, KnownMistake,
    ::testing::Values(Known{"combination-sum-ii.skips-every-copy", 8,
                            "is true, so `continue` runs. At that moment cur=[1]"},
                      Known{"combinations.result-by-value", 3, "`res` is a copy"},
                      Known{"generate-parentheses.increment-in-call", 6, "`++o`"},
                      Known{"generate-parentheses.reference-after-pop", 7, "`f`"},
                      Known{"n-queens.undo-in-struct", 8, "changes `s.d2[r-c+n]`"},
                      Known{"non-decreasing-subsequences.seen-is-shared", 4,
                            "All calls share `seen`"},
                      Known{"palindrome-partitioning.endless-loop", 5, "A step is missing"},
                      Known{"subsets-ii.no-sort", 14, "`nums` is not in the order"},
                      Known{"subsets.by-value-no-undo", 9, "not undone after line 10"},
                      Known{"subsets.undo-too-late", 12, "runs at the wrong moment"},
                      Known{"sudoku-solver.box-corner", 5, "Line 5 goes wrong"},
                      Known{"target-sum.memo-key", 6, "leaves out `i`"},
                      Known{"word-search.start-never-cleared", 21, "changes `vis[i][j]`"}),
    [](const auto& info) {
      const std::string_view file = info.param.file;
      return replace_all(file.substr(file.find('.') + 1), "-", "_");
    });

TEST_F(TutorTest, OnlyFixShowsTheEditAndTheHistoryNotesIt) {
  const std::string source = sample("subsets.by-value-no-undo");
  const std::string path = save("mine.cpp", source);
  const std::string submitted = judge({"submit", "subsets", "mine.cpp"}).text();
  EXPECT_THAT(submitted, HasSubstr("Line 9 changes `cur`"));
  EXPECT_THAT(submitted, HasSubstr("judge show guide/basics"));
  EXPECT_THAT(submitted, Not(HasSubstr("pop_back")));
  EXPECT_THAT(dump(judged("why", "subsets", source)), Not(HasSubstr("pop_back")));
  EXPECT_THAT(judge({"why", "subsets", "mine.cpp", "--fix"}).text(),
              HasSubstr("11 +         cur.pop_back();"));
  EXPECT_EQ(read_bytes(path), source);
  const Json history = judge({"history", "subsets", "--json"}).json();
  std::vector<std::string> kinds;
  for (const Json& attempt : history["attempts"]) kinds.push_back(attempt["kind"]);
  EXPECT_THAT(kinds, ::testing::ElementsAre("submit", "why", "why", "fix"));
}

TEST_F(TutorTest, EveryCommandNamesTheSameLine) {
  for (const char* command : {"run", "submit", "stress"})
    EXPECT_EQ(judged_sample(command, "subsets.undo-too-late")["cause"]["lines"], Json({12}))
        << command;
  environment["JUDGE_TUTOR"] = "off";
  EXPECT_TRUE(judged_sample("run", "subsets.undo-too-late")["cause"].is_null());
}

TEST_F(TutorTest, TwoMistakesAreMendedTogether) {
  const std::string right = sample("subsets.records-in-the-loop");
  const Json report =
      judged("why", "subsets",
             edited(edited(right, "i < nums.size()", "i <= nums.size()"), "cur.pop_back();", ""),
             {"--fix"});
  EXPECT_THAT(report["cause"]["lines"].get<std::vector<int>>(),
              ::testing::UnorderedElementsAre(6, 7));
  EXPECT_TRUE(report["fix"].is_object());
}

TEST_F(TutorTest, AGlobalThatOutlivesItsCaseIsFound) {
  const std::string moved =
      edited(sample("subsets.records-in-the-loop"), "vector<vector<int>> res;", "");
  const Json report = judged("why", "subsets", "vector<vector<int>> res; " + moved, {"--fix"});
  EXPECT_THAT(report["cause"]["text"].get<std::string>(), HasSubstr("`res` still holds"));
}

TEST_F(TutorTest, WhereNothingIsKnownItSaysSo) {
  const Json report =
      judged("why", "subsets",
             "class Solution { public: vector<vector<int>> subsets(vector<int>&) { return {}; } };",
             {"--fix"});
  EXPECT_TRUE(report["cause"].is_null());
  EXPECT_TRUE(report["fix"].is_null());
  EXPECT_THAT(report["message"].get<std::string>(), HasSubstr("cannot tell which line"));
}

TEST_F(TutorTest, ARightFileHasNoCauseAndMayGetARemark) {
  const Json plain = judged_sample("submit", "word-search.found-flag");
  EXPECT_TRUE(plain["cause"].is_null());
  EXPECT_EQ(plain["remarks"], Json::array());
  const Json copying = judged_sample("submit", "word-search.board-by-value");
  ASSERT_EQ(copying["remarks"].size(), 1) << copying["message"];
  EXPECT_EQ(copying["remarks"][0]["line"], 3);
  EXPECT_THAT(copying["remarks"][0]["text"].get<std::string>(), HasSubstr("copies `b` and `w`"));
}

}  // namespace
}  // namespace judge::testing

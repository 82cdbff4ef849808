#include "base/text.hpp"
#include "cli/tests/solutions.hpp"

namespace judge::testing {
namespace {

class Learner : public JudgeTest {
 protected:
  std::string status_of(const std::string& slug) {
    const Json listing = judge({"list", "--json"}).json();
    for (const Json& problem : listing["problems"]) {
      if (problem["slug"] == slug) return problem["status"];
    }
    return "";
  }

  void write_solution(const std::string& text) { save(solution, text); }

  const fs::path solution = workspace / "combinations.cpp";
};

TEST_F(Learner, GoesFromTheTemplateToSolved) {
  EXPECT_THAT(judge({}).out, HasSubstr("`judge start combinations`"));
  EXPECT_EQ(status_of("combinations"), "new");
  EXPECT_EQ(judge({"start", "77"}).status, 0);
  EXPECT_EQ(judge({"submit", "combinations"}).status, 1);
  EXPECT_EQ(status_of("combinations"), "attempted");
  write_solution(combine_after(""));
  EXPECT_EQ(judge({"run", "combinations"}).status, 0);
  EXPECT_EQ(status_of("combinations"), "attempted");
  EXPECT_EQ(judge({"submit", "combinations"}).status, 0);
  EXPECT_EQ(status_of("combinations"), "solved");
  EXPECT_THAT(judge({}).out, HasSubstr("`judge start combination-sum-iii`"));
  EXPECT_THAT(judge({"solution", "combinations"}).out, HasSubstr("== next-combination =="));
}

TEST_F(Learner, SeesTheStatementAndTheGuideWithoutColourInAPipe) {
  const std::string statement = judge({"show", "51"}).out;
  EXPECT_THAT(statement, HasSubstr("solveNQueens(int n)"));
  EXPECT_THAT(statement, HasSubstr("1 <= n <= 9"));
  EXPECT_THAT(statement, Not(HasSubstr("\033")));
  EXPECT_THAT(judge({"show", "guide"}).out, HasSubstr("undo"));
  EXPECT_THAT(judge({"run", "--help"}).out, HasSubstr("Examples:"));
}

TEST_F(Learner, GetsOneHintAtATimeAndNoSolutionUnasked) {
  for (const int count : {1, 2, 3, 3}) {
    EXPECT_EQ(judge({"hint", "subsets", "--json"}).json()["hints"].size(), count);
  }
  const Finished refused = judge({"solution", "subsets"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.text(), Not(HasSubstr("class Solution")));
  EXPECT_THAT(judge({"solution", "subsets", "--yes"}).out, HasSubstr("class Solution"));
}

TEST_F(Learner, NeverLosesAFile) {
  const std::string draft = "// my draft\r\n\xE9";
  write_solution(draft);
  judge({"start", "combinations"});
  EXPECT_EQ(read_bytes(solution), draft);
  judge({"start", "combinations", "--reset"});
  EXPECT_EQ(read_text(solution, 1 << 20), shipped("problems/combinations/template.cpp"));
  write_solution("// second draft");
  judge({"history", "combinations", "--restore", "1"});
  EXPECT_EQ(read_bytes(solution), draft);
  judge({"history", "combinations", "--restore", "2"});
  EXPECT_EQ(read_bytes(solution), "// second draft");
}

TEST_F(Learner, IsToldWhenTheCasesOfASolvedProblemChange) {
  const fs::path kit = use_copy_of({"n-queens"});
  judged("submit", "n-queens", reference_of("n-queens"));
  EXPECT_THAT(judge({"list"}).out, Not(HasSubstr("cases changed")));
  write_file(kit / "testdata/n-queens/hidden.generated.txt", "case: three\ninput: 3\nanswer: []");
  EXPECT_THAT(judge({"list"}).out, HasSubstr("cases changed"));
}

TEST_F(Learner, KeepsCasesOfTheirOwn) {
  write_solution(combine_after("if (n == 13) return {};"));
  EXPECT_EQ(judge({"run", "combinations"}).status, 0);
  EXPECT_EQ(judge({"run", "combinations", "--input", "-", "--keep"}, "13\r\n12\r\n").status, 1);
  const Json report = judge({"run", "combinations", "--json"}).json();
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["cases"].back()["group"], "custom");
}

TEST_F(Learner, IsPointedFromAWrongAnswerToItsSearchTree) {
  const std::string file = save("a.cpp", shipped("reference/subsets/wrong-no-undo.cpp"));
  const std::string report = judge({"submit", "subsets", file}).out;
  const std::string command(between(report, "See your search on it: judge", "\n"));
  const Finished traced =
      Child({"sh", "-c", shell_quote(judge_program) + command}, environment, home).finish();
  EXPECT_THAT(traced.out, HasSubstr("Missing undo"));
}

TEST_F(Learner, GetsTheSmallestFailingInputAndACommandThatRerunsIt) {
  const std::string source =
      edited(reference_of("subsets"), "extend(nums, 0);",
             "if (nums.size() >= 3 && ranges::min(nums) < 0) nums.pop_back(); extend(nums, 0);");
  const Json report = judged("submit", "subsets", source);
  auto values = report["failure"]["input"][0].get<std::vector<int>>();
  EXPECT_THAT(values, ::testing::UnorderedElementsAre(-1, 0, 1));

  const std::string command(between(message_of(report), "Run this input again: judge", "\n"));
  const Json again =
      Child({"sh", "-c", shell_quote(judge_program) + command + " --json"}, environment, home)
          .finish()
          .json();
  EXPECT_EQ(again["failure"]["input"], report["failure"]["input"]);
}

TEST_F(Learner, FindsWithStressWhatTheSamplesMiss) {
  EXPECT_GT(judged("stress", "subsets", reference_of("subsets"),
                   {"--seed", "1", "--count", "5000"})["passed"],
            100);
  const std::string source =
      edited(reference_of("subsets"), "extend(nums, 0);", "erase(nums, -7); extend(nums, 0);");
  EXPECT_EQ(judged("stress", "subsets", source, {"--seed", "1"})["failure"]["input"],
            Json::parse("[[-7]]"));
}

TEST_F(Learner, DebugsTheFailingCaseFromTheFirstLineOfTheirMethod) {
  write_solution(combine_after("if (n == 6 && k == 5) return {};"));
  judge({"submit", "combinations"});
  const std::string session = judge({"debug", "combinations"}, "print n * 10 + k\n").out;
  EXPECT_THAT(session, HasSubstr("Solution::combine"));
  EXPECT_THAT(session, HasSubstr("$1 = 65"));
}

TEST_F(Learner, HasAnEditorThatKnowsTheImpliedHeaders) {
  judge({"start", "binary-tree-paths"});
  const Finished checked =
      Child({"clang++-19", "@compile_flags.txt", "-fsyntax-only", "binary-tree-paths.cpp"}, {},
            workspace)
          .finish();
  EXPECT_EQ(checked.text(), "");
  EXPECT_EQ(checked.status, 0);
}

TEST_F(Learner, WatchesSavesAndPressesKeys) {
  const auto watch = start_judge({"watch", "combinations"});
  ASSERT_TRUE(watch->prints("Save to run again"));
  write_solution(combine_after("return {};"));
  ASSERT_TRUE(watch->prints("WA"));
  ASSERT_TRUE(watch->prints("Save to run again"));
  write_solution(combine_after("this_thread::sleep_for(1h);"));
  ASSERT_TRUE(watch->prints("Watching"));
  fs::rename(save(workspace / "draft.tmp", combine_after("")), solution);
  ASSERT_TRUE(watch->prints("AC"));
  watch->type("h");
  ASSERT_TRUE(watch->prints("Hint 1 of 3"));
  watch->type("s");
  ASSERT_TRUE(watch->prints("Solved"));
  watch->type("n");
  ASSERT_TRUE(watch->prints("combination-sum-iii.cpp"));
  watch->type("q");
  const Finished finished = watch->finish();
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out, Not(HasSubstr("TLE")));
}

}  // namespace
}  // namespace judge::testing

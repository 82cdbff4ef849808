#include "authoring/tests/authoring_test.hpp"

namespace judge::testing {
namespace {

/// The problem has three stored cases, and its spec says nothing about the sweep.
class Sweep : public AuthoringTest {
 protected:
  std::string with(const std::string& flaw) const {
    return edited(text_of(reference_file), "return count;", flaw + " return count;");
  }

  Json submitted(const std::string& flaw) { return judged("submit", "ways", with(flaw)); }
};

TEST_F(Sweep, ARightFilePassesThousandsOfInputsThatAreNotListed) {
  const Json report = submitted("");
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(report["total"], 3);
  EXPECT_EQ(report["cases"].size(), 3);
  EXPECT_GT(report["swept"], 2000);
  EXPECT_EQ(report["caveats"], Json::array());
  EXPECT_EQ(judged("run", "ways", with(""))["swept"], 0);
}

TEST_F(Sweep, AnInputThatFailsIsOneMoreCaseWithItsOwnPrints) {
  const Json report =
      submitted("cout << target; if (nums == vector{1, 0} && target == 2) ++count;");
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["passed"], 3);
  EXPECT_EQ(report["total"], 4);
  EXPECT_EQ(report["failure"]["case"], "sweep");
  EXPECT_EQ(report["failure"]["input"], Json::parse("[[1,0],2]"));
  EXPECT_EQ(report["failure"]["printed"], "2");
}

TEST_F(Sweep, FindsCrashesEndlessLoopsUndefinedBehaviourAndKeptState) {
  EXPECT_EQ(submitted("if (target == 29) abort();")["verdict"], "RE");
  EXPECT_EQ(submitted("while (target == 29) {}")["verdict"], "TLE");
  EXPECT_EQ(submitted("if (target == 2) (void)(INT_MAX + target);")["verdict"], "RE");
  const Json leaked = submitted("static int calls; count += ++calls > 20;");
  EXPECT_EQ(leaked["verdict"], "WA");
  EXPECT_EQ(leaked["failure"]["passes_alone"], true);
}

TEST_F(Sweep, AFileThatIsSlowOnEveryCallPassesAndIsTold) {
  change(toml_file, "time_limit_ms = 300", "time_limit_ms = 100");
  const Json report = submitted("for (auto end = clock() + 20'000; clock() < end;) {}");
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_THAT(report["caveats"].dump(), HasSubstr("the sweep ended after"));
}

TEST_F(Sweep, FollowsFromTheProblemAndTheSeedAlone) {
  const auto first_failure = [&] {
    const Json report = submitted("if (nums.size() == 5 && target > 20) ++count;");
    EXPECT_EQ(report["failure"]["case"], "sweep");
    return report["swept"];
  };
  const Json first = first_failure();
  // A comment changes the key in the cache, so the sweep is made again.
  put(toml_file, text_of(toml_file) + "# " + home.string() + "\n");
  EXPECT_EQ(first_failure(), first);
  put("kit.toml", "format = 1\nseed = 77\n");
  EXPECT_NE(first_failure(), first);
}

TEST_F(Sweep, LeavesOutWhatAPlainSearchIsSlowOn) {
  change(spec_file, "static void generate",
         "static double plain_steps(const std::vector<int>&, int target) {\n"
         "  return target == 29 ? 1e9 : 1;\n"
         "}\n"
         "static void generate");
  EXPECT_EQ(submitted("while (target == 29) {}")["verdict"], "AC");
}

TEST_F(Sweep, BarsFullMarksAndShowsTheStudentNothing) {
  save("class/lucky.cpp", with("if (target == 29) { cout << \"LEAK\"; count = 987654; }"));
  ASSERT_EQ(judge({"grade", "ways", "class", "--out", "out"}).status, 0);
  const std::string feedback = read_bytes(home / "out/feedback/lucky.txt").value_or("");
  EXPECT_THAT(feedback, HasSubstr("WA, 3 of 3 cases passed\nScore:   99 of 100"));
  EXPECT_THAT(feedback, HasSubstr("also need the sweep"));
  for (const char* secret : {"LEAK", "987654", "29"}) EXPECT_THAT(feedback, Not(HasSubstr(secret)));
}

TEST_F(Sweep, VerifyHoldsAcceptedApproachesToIt) {
  change(approach_file, "return count;", "return count + (target == 29);");
  const Finished finished = judge({"verify", "ways"});
  EXPECT_NE(finished.status, 0);
  EXPECT_THAT(finished.text(), HasSubstr("Case sweep"));
}

TEST_F(Sweep, StressFollowsTheComparisonsOfTheFile) {
  // One in 30 million inputs of this length, and no constant of the file gives it away.
  const std::string source = with(
      "if (nums.size() == 6 && nums[0] * 3 == 21 && nums[1] * 5 == 10 && nums[2] * 7 == 56 &&\n"
      "    nums[3] * 11 == 33 && nums[4] * 13 == 78 && nums[5] * 17 == 68 && target * 2 == 46)\n"
      "  ++count;");
  EXPECT_EQ(judged("submit", "ways", source)["verdict"], "AC");
  const Json report = judged("stress", "ways", source, {"--seed", "1", "--count", "500000"});
  EXPECT_EQ(report["failure"]["input"], Json::parse("[[7,2,8,3,6,4],23]"));
}

TEST_F(Sweep, StressReportsAnEndlessLoopAndACompileError) {
  EXPECT_EQ(judged("stress", "ways", with("while (target == 29) {}"))["verdict"], "TLE");
  EXPECT_EQ(judged("stress", "ways", with("nonsense"))["verdict"], "CE");
}

}  // namespace
}  // namespace judge::testing

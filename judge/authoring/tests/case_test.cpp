#include <csignal>
#include <set>
#include <thread>

#include "authoring/kit_access.hpp"
#include "authoring/tests/authoring_test.hpp"
#include "base/stopwatch.hpp"

namespace judge::testing {
namespace {

using Cases = AuthoringTest;

TEST_F(Cases, AnAddedCaseIsAnsweredCheckedAndJudged) {
  const std::string lucky = edited(text_of(reference_file), "if (missing == 0) ++count;",
                                   "if (missing == 0) { ++count; return; }");
  EXPECT_EQ(judged("submit", "ways", lucky)["failure"]["case"], "sweep");
  const std::string before = text_of(hidden_file);
  const Json result = done({"case", "add", "ways", "--input", "target = 4, nums = [4,0]"});
  EXPECT_EQ(result["added"][0]["expected"], 2);
  EXPECT_EQ(result["confirmed_by"], Json::array({kit / approach_file}));
  EXPECT_EQ(text_of(hidden_file),
            before + "\ncase: added-1\ninput: nums = [4,0], target = 4\nanswer: 2\n");
  EXPECT_EQ(judged("submit", "ways", lucky)["failure"]["case"], "added-1");
}

TEST_F(Cases, ManyComeFromAFileOrStandardInputAndDuplicatesAreSkipped) {
  save("inputs.txt",
       "\xEF\xBB\xBF[1]\r\n1\r\n\r\n[ 1 ]\r\n1\r\nnums = [1,2,3], target = 3\r\n[2], 2");
  const Json result = done({"case", "add", "ways", "--file", "inputs.txt", "--name", "single"});
  ASSERT_EQ(result["added"].size(), 2);
  EXPECT_EQ(result["added"][1]["name"], "single-2");
  ASSERT_EQ(result["skipped"].size(), 2);
  EXPECT_EQ(result["skipped"][1]["name"], "example");
  EXPECT_EQ(done({"case", "add", "ways"}, "[3], 3\n[4], 4\n")["added"].size(), 2);
  EXPECT_EQ(done({"case", "add", "ways", "--file", "-"}, "[5], 5")["added"].size(), 1);
  const auto before = snapshot();
  EXPECT_EQ(done({"case", "add", "ways", "--input", "[9,9,9,3,5,5], 30"})["added"].size(), 0);
  EXPECT_EQ(snapshot(), before);
}

TEST_F(Cases, AHiddenInputCanBecomeASample) {
  done({"case", "add", "ways", "--input", "[0], 1", "--group", "sample"});
  EXPECT_EQ(done({"case", "list", "ways", "--group", "sample"})["cases"].size(), 2);
}

TEST_F(Cases, RandomOnesDifferEachTime) {
  done({"case", "add", "ways", "--random", "30"});
  EXPECT_GT(done({"case", "add", "ways", "--random", "30"})["added"].size(), 15);
}

TEST_F(Cases, BadRequestsAreRefusedAndChangeNothing) {
  const auto refused = [&](std::vector<std::string> words, const std::vector<std::string>& said) {
    words.insert(words.begin(), {"case", "add", "ways"});
    expect_refusal(words, said);
  };
  refused({"--input", "[10], 1"}, {"each value of nums must be between 0 and 9, but it is 10"});
  refused({"--input", "[1], 1\n[1], 31"}, {"Input 2 of 2", "target must be between 1 and 30"});
  refused({"--input", "[1"}, {"nums = [1], target = 1"});
  refused({}, {"nums is missing"});
  refused({"--input", "[1,1], 1", "--expect", "1"}, {"--expect   1", "Reference  2"});
  refused({"--input", "[1,2,3], 3", "--expect", "-1"}, {"--expect   -1", "Reference  2"});
  refused({"--input", "[1], 1 [2], 2", "--expect", "1"}, {"one by one"});
  refused({"--input", "[1], 1", "--group", "secret"}, {"sample, hidden or challenge"});
  refused({"--input", "[1], 1", "--name", "a\nanswer: 7"}, {"one word"});
  refused({"--input", "[1], 1", "--file", "x"}, {"one of --input, --file"});
  refused({"--file", "absent.txt"}, {"absent.txt"});
  std::string many;
  for (int count = 0; count <= 2000; ++count) many += "[1], 1\n";
  refused({"--input", many}, {"2,000 at once"});
}

TEST_F(Cases, PromisesOfTheShippedProblemsAreConstraintsToo) {
  use_copy_of({"n-queens", "permutations", "unique-paths"});
  expect_refusal({"case", "add", "n-queens", "--input", "0"}, {"n must be between 1 and 9"});
  expect_refusal({"case", "add", "permutations", "--input", "[1,1,2]"}, {"distinct"});
  expect_refusal({"case", "add", "unique-paths", "--input", "100, 12"}, {"breaks a constraint"});
}

TEST_F(Cases, AnyRightAnswerMayBeExpected) {
  use_copy_of({"find-unique-binary-string"});
  const std::string input = R"(["0110","1001","0000","1111"])";
  done({"case", "add", "find-unique", "--input", input, "--expect", R"("1110")"});
  expect_refusal({"case", "add", "find-unique", "--input", input, "--expect", R"("1111")"},
                 {"is in nums"});
}

TEST_F(Cases, DisagreeingSolutionsAreTheKitsFault) {
  change(approach_file, "return count;", "return count + (target == 7);");
  expect_refusal({"case", "add", "ways", "--input", "[7], 7"}, {"masks.cpp", "WA"}, 3);
}

TEST_F(Cases, AnInputThatStallsAnAcceptedApproachIsAChallenge) {
  change(approach_file, "return count;", "while (target == 7) {} return count;");
  expect_refusal({"case", "add", "ways", "--input", "[7], 7"}, {"TLE", "--group challenge"});
  const Json result = done({"case", "add", "ways", "--input", "[7], 7", "--group", "challenge"});
  EXPECT_EQ(result["added"][0]["file"], (kit / "testdata/ways/challenge.txt").string());
  EXPECT_EQ(result["confirmed_by"].size(), 0);
}

TEST_F(Cases, RemovingUndoesAddingAndTakesTheComment) {
  const auto before = snapshot();
  done({"case", "add", "ways", "--input", "[1], 1"});
  done({"case", "remove", "ways", "added-1"});
  EXPECT_EQ(snapshot(), before);
  done({"case", "add", "ways", "--input", "[1], 1"});
  EXPECT_EQ(done({"case", "remove", "ways", "smallest"})["removed"]["input"],
            Json::parse("[[0],1]"));
  EXPECT_EQ(text_of(hidden_file),
            "format: 1\n\ncase: added-1\ninput: nums = [1], target = 1\nanswer: 1\n");
}

TEST_F(Cases, SomeCannotBeRemoved) {
  expect_refusal({"case", "remove", "ways", "smalest"}, {"Did you mean smallest?"});
  expect_refusal({"case", "remove", "ways", "largest"}, {"generated", "spec.cpp"});
  expect_refusal({"case", "remove", "ways", "example"}, {"last sample"});
}

TEST_F(Cases, AnInvalidCaseCanBeListedAndRemoved) {
  put(hidden_file, text_of(hidden_file) + "case: too-large\ninput: [77], 1");
  const Json listed = done({"case", "list", "ways"})["cases"];
  ASSERT_EQ(listed.size(), 4);
  EXPECT_EQ(listed[2]["line"], 7);
  EXPECT_EQ(listed[2]["expected"], nullptr);
  EXPECT_EQ(listed[3]["generated"], true);
  done({"case", "remove", "ways", "too-large"});
  done({"verify", "ways"});
}

TEST_F(Cases, RegeneratingKeepsAndAnswersWhatPeopleWrote) {
  done({"case", "add", "ways", "--input", "[1], 1"});
  const std::string written = text_of(hidden_file) + "\n# Mine.\ncase: by-hand\ninput: [2,2], 2\n";
  put(hidden_file, written);
  const std::string generated = text_of(generated_file);
  fs::remove(kit / generated_file);
  done({"generate", "ways"});
  EXPECT_EQ(text_of(hidden_file), written + "answer: 2\n");
  EXPECT_EQ(text_of(generated_file), generated);
}

TEST_F(Cases, JudgesThatAddAtOnceLoseNothing) {
  done({"case", "add", "ways", "--input", "[1], 30"});
  std::vector<std::unique_ptr<Child>> judges;
  {
    // Held until all have started, so that they contend for it.
    const authoring::CasesLock lock(kit::load_problem(kit, "ways"));
    const std::string before = text_of(hidden_file);
    for (int target = 1; target <= 8; ++target) {
      const std::string inputs = "[2], 2\n[1], " + std::to_string(target);
      judges.push_back(start_judge({"case", "add", "ways", "--input", inputs}));
    }
    std::this_thread::sleep_for(std::chrono::seconds(1));
    EXPECT_EQ(text_of(hidden_file), before);
  }
  for (const auto& child : judges) EXPECT_EQ(child->finish().status, 0);
  const Json listed = done({"case", "list", "ways"});
  std::set<std::string> names;
  for (const Json& entry : listed["cases"]) names.insert(entry["name"].get<std::string>());
  EXPECT_EQ(listed["cases"].size(), 3 + 1 + 1 + 8);
  EXPECT_EQ(names.size(), listed["cases"].size());
}

TEST_F(Cases, AKillLeavesAllOfThemOrNone) {
  const std::vector<std::string> add{"case", "add", "ways", "--input", "[1], 1 [2], 2 [3], 3"};
  const std::string before = text_of(hidden_file);
  done(add);
  const std::string after = text_of(hidden_file);
  put(hidden_file, before);
  const Stopwatch stopwatch;
  done(add);
  const std::chrono::duration<double, std::milli> step(std::min(stopwatch.elapsed_ms(), 500.0) /
                                                       15);
  for (int steps = 0; steps < 20; ++steps) {
    put(hidden_file, before);
    const auto child = start_judge(add);
    std::this_thread::sleep_for(steps * step);
    child->signal(SIGKILL);
    child->finish();
    EXPECT_THAT(text_of(hidden_file), ::testing::AnyOf(before, after));
  }
  put(hidden_file, before);
  put("testdata/ways/.judge-lock", "");
  put("testdata/ways/.judge-1-1.tmp", "half a dra");
  done(add);
  EXPECT_EQ(text_of(hidden_file), after);
  EXPECT_EQ(std::distance(fs::directory_iterator(kit / "testdata/ways"), {}), 3);
}

}  // namespace
}  // namespace judge::testing

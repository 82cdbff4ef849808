#include "trace/tests/support.hpp"

namespace judge::testing {
namespace {

class TraceCommand : public JudgeTest {
 protected:
  Json report(const std::string& command, const std::string& slug, const std::string& source,
              std::vector<std::string> more = {}) {
    more.insert(more.begin(), {command, slug, save("mine.cpp", source), "--json"});
    return judge(more).json();
  }
};

const std::string plain_paths = R"(struct Solution {
  int uniquePaths(int m, int n) {
    if (m == 1 || n == 1) return 1;
    return uniquePaths(m - 1, n) + uniquePaths(m, n - 1);
  } };)";

TEST_F(TraceCommand, CountsTheKnownCallsOfNQueens) {
  const std::string queens = shipped("problems/n-queens/reference.cpp");
  const Json four = report("trace", "n-queens", queens, {"--input", "n = 4"});
  EXPECT_EQ(four["calls"], 17);
  EXPECT_EQ(four["max_depth"], 5);
  EXPECT_EQ(four["answers"], 2);
  EXPECT_EQ(four["dead_ends"], 4);
  EXPECT_EQ(four["truncated"], false);
  EXPECT_EQ(four["findings"], Json::array());
  ASSERT_EQ(four["tree"].size(), 17);
  EXPECT_EQ(four["tree"][2]["parent"], 1);
  EXPECT_EQ(four["tree"][2]["changes"][0], "board_[1][2]=\"Q\"");
  EXPECT_EQ(four["tree"][2]["fate"], "dead end");
  const Json eight = report("trace", "n-queens", queens, {"--input", "8"});
  EXPECT_EQ(eight["calls"], 2057);
  EXPECT_EQ(eight["answers"], 92);
}

TEST_F(TraceCommand, PrintsAsManyLinesAsAsked) {
  const Finished done = judge(
      {"trace", "unique-paths", save("a.cpp", plain_paths), "--input", "3, 2", "--lines", "3"});
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.out, HasSubstr("uniquePaths(m=3, n=2)  → 3\n"
                                  "├ uniquePaths(m=2, n=2)  → 2\n"
                                  "│ ├ uniquePaths(m=1, n=2)  → 1  ✓ answer\n"
                                  "... and 2 more calls."));
}

TEST(Tracing, KeepsCountingPastTheCap) {
  trace::Trace trace = traced("unique-paths", plain_paths, "11, 11");
  EXPECT_THAT(text_of(trace),
              HasSubstr("369,511 calls, depth 20. The tree is cut after the first 200,000 calls"));
  EXPECT_EQ(trace.output, "184756");
  EXPECT_EQ(trace.nodes.size(), 200'000);
  trace.nodes.resize(1);  // Only to spare the time of printing them.
  EXPECT_EQ(Json::parse(trace_json(trace))["truncated"], true);
}

TEST_F(TraceCommand, ShowsTheTreeUpToACrash) {
  const std::string file =
      save("a.cpp", edited(plain_paths, "return 1;", "return vector<int>(2, 1)[n];"));
  const Finished done = judge({"trace", "unique-paths", file, "--input", "2, 2"});
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(done.out, HasSubstr("└ uniquePaths(m=1, n=2)  (never returned)"));
  EXPECT_THAT(done.out, HasSubstr("Runtime error. Index 2 of a vector of size 2"));
  EXPECT_THAT(done.out, HasSubstr("a.cpp:3\n"));
}

TEST_F(TraceCommand, ShowsTheTreeUpToATimeOut) {
  const Json trace =
      report("trace", "unique-paths",
             edited(plain_paths, "return 1;", "for (;;) this_thread::sleep_for(1s);"),
             {"--input", "3, 2"});
  EXPECT_EQ(trace["verdict"], "TLE");
  EXPECT_EQ(trace["calls"], 3);
  EXPECT_EQ(trace["tree"][2]["fate"], "unfinished");
}

TEST_F(TraceCommand, SurvivesEndlessRecursion) {
  const Finished done = judge({"trace", "unique-paths",
                               save("a.cpp", edited(plain_paths, "m == 1 || n == 1", "m == 500"))});
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(done.out, HasSubstr("[depth 60] uniquePaths("));
  EXPECT_THAT(done.out, HasSubstr("The tree is cut after the first 200,000 calls"));
  EXPECT_THAT(done.out, HasSubstr("Runtime error."));
}

TEST_F(TraceCommand, SaysWhenThereIsNoRecursion) {
  const Finished done =
      judge({"trace", "unique-paths",
             save("a.cpp", "struct Solution { int uniquePaths(int, int) { return 1; } };")});
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.out, HasSubstr("has no recursion"));
}

TEST_F(TraceCommand, ExplainsACompileErrorInTheLearnersOwnText) {
  const std::string file = save("a.cpp", edited(plain_paths, "return 1;", "return one;"));
  for (const char* command : {"trace", "growth"}) {
    const Finished done = judge({command, "unique-paths", file});
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.out, HasSubstr("3 | if (m == 1 || n == 1) return one;"));
    EXPECT_THAT(done.out, Not(HasSubstr("judge_")));
  }
}

TEST_F(TraceCommand, IsConfined) {
  if (!sandbox::confines_files()) GTEST_SKIP() << "This kernel lacks Landlock";
  const std::string secret = save("secret.txt", "1234");
  const std::string reading = edited(
      plain_paths, "return 1;", "{ int x = 0; ifstream(R\"(" + secret + ")\") >> x; return x; }");
  EXPECT_EQ(report("trace", "unique-paths", reading)["tree"][0]["returned"], "0");
}

TEST_F(TraceCommand, RefusesBadInputAndNeverOverwritesASolution) {
  const std::string file = save("a.cpp", plain_paths);
  const auto refusal = [&](const std::string& option, const std::string& value) {
    const Finished done = judge({"trace", "unique-paths", file, option, value});
    EXPECT_EQ(done.status, 2);
    return done.err;
  };
  EXPECT_THAT(refusal("--input", "0, 5"), HasSubstr("breaks a constraint"));
  EXPECT_THAT(refusal("--html", "missing/tree.html"), HasSubstr("Cannot write"));
  EXPECT_THAT(refusal("--html", "."), HasSubstr("name of a file"));
  EXPECT_THAT(refusal("--html", file), HasSubstr("replaces only a page"));
  EXPECT_EQ(read_bytes(file), plain_paths);
}

TEST_F(TraceCommand, DrawsTheSameTreeWithGcc) {
  const std::vector<std::string> arguments{
      "trace", "n-queens", save("a.cpp", shipped("problems/n-queens/reference.cpp"))};
  const Finished with_clang = judge(arguments);
  EXPECT_THAT(with_clang.out, HasSubstr("2 answers"));
  environment["JUDGE_CXX"] = "g++";
  EXPECT_EQ(judge(arguments).out, with_clang.out);
  EXPECT_THAT(judge({"growth", "unique-paths", save("a.cpp", plain_paths)}).out,
              HasSubstr("calls"));
}

using GrowthCommand = TraceCommand;

TEST_F(GrowthCommand, NamesTheClassesOfSubsetsAndPermutations) {
  const Json subsets =
      report("growth", "subsets", shipped("problems/subsets/reference.cpp"))["yours"];
  EXPECT_EQ(subsets["formula"], "2^n");
  for (const Json& point : subsets["points"]) EXPECT_EQ(point["calls"], 1 << point["n"].get<int>());
  EXPECT_EQ(report("growth", "permutations",
                   shipped("problems/permutations/reference.cpp"))["yours"]["formula"],
            "n!");
}

TEST_F(GrowthCommand, ShowsWhatAMemoSaves) {
  const Finished done = judge({"growth", "unique-paths", save("a.cpp", plain_paths)});
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.out, HasSubstr("Your calls: exponential, like 3."));
  EXPECT_THAT(done.out, HasSubstr("The reference's calls: polynomial, like n^2."));
  EXPECT_THAT(done.out, ::testing::ContainsRegex("10 +97,239 +18 .* 163 +18 "));
  EXPECT_THAT(done.out, HasSubstr("1,000,000 ┤"));
}

TEST_F(GrowthCommand, SaysWhereASolutionGoesWrong) {
  const Json yours =
      report("growth", "unique-paths",
             edited(plain_paths, "return 1;", "return vector<int>{1, 1, 1, 2}.at(m);"))["yours"];
  EXPECT_EQ(yours["class"], "unknown");
  EXPECT_THAT(yours["summary"].get<std::string>(),
              HasSubstr("Wrong answer, first at n = 3. Runtime error at n = 4."));
}

}  // namespace
}  // namespace judge::testing

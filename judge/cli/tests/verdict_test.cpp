#include "cli/tests/solutions.hpp"

namespace judge::testing {
namespace {

using Verdicts = JudgeTest;

TEST_F(Verdicts, TheReferenceIsAcceptedWithItsTimeAndMemory) {
  const Json report = judged("submit", "n-queens", reference_of("n-queens"));
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(report["passed"], report["total"]);
  EXPECT_EQ(report["cases"].size(), report["total"]);
  EXPECT_GT(report["time_ms"], 0);
  EXPECT_GT(report["memory_kb"], 0);
  EXPECT_TRUE(report["failure"].is_null());
  EXPECT_THAT(message_of(report), HasSubstr("(reference "));
}

TEST_F(Verdicts, RunShowsEachSample) {
  const Json report = judged("run", "n-queens", reference_of("n-queens"));
  EXPECT_EQ(report["cases"][1]["group"], "sample");
  EXPECT_EQ(report["cases"][1]["input"], Json::parse("[2]"));
  EXPECT_EQ(report["cases"][1]["output"], Json::array());
  EXPECT_EQ(report["cases"][0]["expected"].size(), 2);
}

TEST_F(Verdicts, ADuplicatedRowIsAWrongAnswer) {
  const Json report =
      judged("submit", "combinations", combine_after("if (n == 5 && k == 1) found = {{3}};"));
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["failure"]["input"], Json::parse("[5,1]"));
  EXPECT_EQ(report["failure"]["output"].size(), 6);
}

TEST_F(Verdicts, TheOrderOfRowsInsideABoardMatters) {
  const std::string sorted_boards =
      edited(reference_of("n-queens"), "return boards_;",
             "for (auto& b : boards_) ranges::sort(b); return boards_;");
  EXPECT_EQ(judged("submit", "n-queens", sorted_boards)["verdict"], "WA");
}

TEST_F(Verdicts, FreeOrdersAreFree) {
  const std::string reversed =
      edited(combine_after(""), "return std::move(found);",
             "ranges::reverse(found); for (auto& row : found) ranges::reverse(row); return found;");
  EXPECT_EQ(judged("run", "combinations", reversed)["verdict"], "AC");
}

TEST_F(Verdicts, AnEndlessLoopRunsOutOfTime) {
  shorten_time_limit(use_copy_of({"combinations"}), "combinations");
  const Json report = judged("submit", "combinations", combine_after("while (n == 6) {}"));
  EXPECT_EQ(report["verdict"], "TLE");
  EXPECT_EQ(report["failure"]["input"][0], 6);
}

TEST_F(Verdicts, SleepingRunsOutOfTime) {
  shorten_time_limit(use_copy_of({"combinations"}), "combinations");
  const Json report =
      judged("submit", "combinations", combine_after("this_thread::sleep_for(1h);"));
  EXPECT_EQ(report["verdict"], "TLE");
  EXPECT_THAT(message_of(report), HasSubstr("sleeps"));
}

TEST_F(Verdicts, AGrowingContainerPassesTheMemoryLimit) {
  const Json report =
      judged("submit", "combinations", combine_after("for (;;) found.emplace_back(100000, n);"));
  EXPECT_EQ(report["verdict"], "MLE");
  EXPECT_THAT(message_of(report), HasSubstr("256 MB"));
}

TEST_F(Verdicts, EndlessPrintingPassesTheOutputLimit) {
  const Json report = judged("submit", "combinations",
                             combine_after("for (;;) cout << string(200, 'x') << '\\n';"));
  EXPECT_EQ(report["verdict"], "OLE");
  EXPECT_LT(message_of(report).size(), 3000);
}

TEST_F(Verdicts, UndefinedBehaviourOnTheLargestCaseAloneIsARuntimeError) {
  const Json report =
      judged("submit", "combinations", combine_after("int seen[20] = {}; if (k > 2) seen[n] = 1;"));
  EXPECT_EQ(report["verdict"], "RE");
  EXPECT_EQ(report["failure"]["input"][0], 20);
  EXPECT_EQ(report["line"], 4);
}

std::string with_member_arrays(const std::string& statements) {
  return edited(combine_after(statements), "found;\n};",
                "found;\nint size, counts[9], grid[9][9]; string names[9]; bool last[9];};");
}

TEST_F(Verdicts, AnIndexOutsideAMemberArrayIsARuntimeError) {
  for (const char* use : {"k += this->last[k - n];", "counts[9 + n - n]++;", "swap(grid[0][9], k);",
                          "names[n - n + 9].clear();"}) {
    const Json report = judged("run", "combinations", with_member_arrays(use));
    EXPECT_EQ(report["failure"]["kind"], "index out of range") << use;
    EXPECT_EQ(report["line"], 4) << use;
  }
}

TEST_F(Verdicts, TheEndOfAMemberArrayMayBeNamed) {
  for (const char* use :
       {"fill(&counts[0], &(counts[9]), 0); fill(counts, counts + 9, 1);"
        "fill(grid[8], &grid[8][9], counts[counts[0]]); k += 0 * sizeof counts[9];",
        "int s = 9, counts[s]; counts[8] = 0;",
        "map<pair<int, int>, int> counts; counts[{9, 9}]++;"}) {
    EXPECT_EQ(judged("run", "combinations", with_member_arrays(use))["verdict"], "AC") << use;
  }
}

TEST_F(Verdicts, UndefinedBehaviourAfterMuchWorkIsARuntimeError) {
  const Json report = judged("submit", "combinations", combine_after(R"(
    if (n == 7 && k == 2) {
      vector<unsigned> counts(16);
      for (unsigned step = 0; step < 90'000'000; ++step) counts[step % 16] += step;
      int large = INT_MAX - 1;
      large += n + counts[3] % 2 > 0 ? n : 0;
    })"));
  EXPECT_EQ(report["verdict"], "RE");
  EXPECT_EQ(report["failure"]["kind"], "signed overflow");
}

TEST_F(Verdicts, ASyntaxErrorIsACompileError) {
  const Json report = judged("submit", "combinations", combine_after("int x = ;"));
  EXPECT_EQ(report["verdict"], "CE");
  EXPECT_EQ(report["passed"], 0);
}

TEST_F(Verdicts, StateThatLeaksBetweenCasesIsNamed) {
  const Json report =
      judged("submit", "n-queens", shipped("reference/n-queens/wrong-global-answers.cpp"));
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_THAT(message_of(report), HasSubstr("a global or static variable"));
}

TEST_F(Verdicts, ContestHabitsDoNoHarm) {
  const std::string habits = R"(#include <bits/stdc++.h>
#include <unistd.h>
#pragma GCC optimize("O3")
using namespace std;
#define all(x) x.begin(), x.end()
#define pb push_back
#define Node int
#define result 1
#define endl '\n'
#ifndef ONLINE_JUDGE
#error
#endif
int judge, read_count, send, index_, Value;
struct Objects {};
static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
int main() { return 7; })";
  const std::string source = combine_after(
      "new int[100]; TreeNode node(1); cout << n << endl; cerr << k; printf(\"%d\", node.val);",
      habits);
  EXPECT_EQ(judged("submit", "combinations", source)["verdict"], "AC");
}

TEST_F(Verdicts, TheNewerLibraryOfLeetCodeIsThere) {
  const std::string source = combine_after(R"(
    vector<int> a(3);
    ranges::iota(a, 1);
    assert(format("{}:{:02}", a[0], 5) == "1:05");
    assert(ranges::contains(a, 3) && !ranges::contains(a.begin(), a.end() - 1, 3));
    assert(ranges::fold_left(a, 0, [](double sum, int x) { return sum + x / 4.0; }) == 1.5);
    for (auto [index, value] : a | views::enumerate) value += 10 * index;
    for (auto [value, letter] : views::zip(a, string("ab"))) value += letter - 'a';
    assert((a | views::reverse | ranges::to<vector>()) == vector({23, 13, 1}));
    assert(ranges::to<set<int>>(views::iota(0, 4)).size() == 4);
    assert((string("a b") | views::split(' ') | ranges::to<vector<string>>())[1] == "b");
    println("{}", fmt);)",
                                           "#include <format>\n#include <print>\nint fmt = 7;");
  const Json report = judged("run", "combinations", source);
  EXPECT_EQ(report["cases"][0]["printed"], "7\n") << message_of(report);
}

TEST_F(Verdicts, ParametersMayBeConstOrByValue) {
  for (const char* parameter : {"const vector<int>& nums)", "vector<int> nums)"}) {
    const std::string source = edited(reference_of("subsets"), "vector<int>& nums)", parameter);
    EXPECT_EQ(judged("run", "subsets", source)["verdict"], "AC") << parameter;
  }
}

TEST_F(Verdicts, DeepRecursionFitsTheStack) {
  const std::string source = combine_after(
      "if (depth(200000) != 200000) return {};",
      "int depth(int left) { volatile int one = 1; return left ? depth(left - 1) + one : 0; }");
  EXPECT_EQ(judged("run", "combinations", source)["verdict"], "AC");
}

TEST_F(Verdicts, FailingOnlyTheChallengeStillSolvesTheProblem) {
  const fs::path kit = use_copy_of({"n-queens"});
  write_file(kit / "testdata/n-queens/hidden.generated.txt",
             "case: one\ninput: 1\nanswer: [[\"Q\"]]");
  write_file(kit / "testdata/n-queens/challenge.txt", "case: three\ninput: 3\nanswer: []");
  const std::string source =
      edited(reference_of("n-queens"), "size_ = n;", "size_ = n -= n == 3 ? 2 : 0;");
  EXPECT_EQ(judged("submit", "n-queens", source, {"--challenge"})["failure"]["group"], "challenge");
  EXPECT_EQ(judge({"list", "--json"}).json()["problems"][0]["status"], "solved");
}

}  // namespace
}  // namespace judge::testing

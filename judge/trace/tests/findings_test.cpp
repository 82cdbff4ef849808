#include "trace/tests/support.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// "undo path 4", "call walk 2" or "answer all 7".
std::vector<std::string> findings_of(const trace::Trace& trace) {
  constexpr const char* kinds[] = {"undo", "call", "answer"};
  std::vector<std::string> found;
  found.reserve(trace.findings.size());
  for (const trace::Finding& finding : trace.findings)
    found.push_back(fmt::format("{} {} {}", kinds[static_cast<int>(finding.kind)], finding.variable,
                                finding.line));
  return found;
}

const std::string queens = R"(class Solution { public:
  bool column[9] = {}, rising[17] = {}, falling[17] = {}; int at[9] = {}; int ways = 0, calls = 0;
  void place(int n, int row) {
    ++calls;
    if (row == n) { ways += at[0] >= n ? 0 : 1; return; }
    for (int c = 0; c < n; ++c) {
      if (column[c] || rising[row + c] || falling[row - c + n - 1]) continue;
      at[row] = c;
      column[c] = true;
      rising[row + c] = falling[row - c + n - 1] = true;
      place(n, row + 1);
      column[c] = false;
      rising[row + c] = falling[row - c + n - 1] = false;
    }
  }
  int totalNQueens(int n) { place(n, 0); return ways; } };)";

TEST(Findings, NameTheVariableAndTheLineOfAMissingUndo) {
  const trace::Trace trace = traced("n-queens-ii", edited(queens, "column[c] = false;", ""));
  EXPECT_THAT(findings_of(trace), ElementsAre("undo column 9"));
  EXPECT_THAT(text_of(trace), HasSubstr("line 9 changes `column` before the call on line 11"));
  EXPECT_THAT(text_of(trace), HasSubstr("mine.cpp:9\n     9 | column[c] = true;"));
}

TEST(Findings, SpareCountersAndOverwrittenSlotsEvenInAWrongSolution) {
  const trace::Trace trace = traced("n-queens-ii", edited(queens, "return ways;", "return -1;"));
  EXPECT_EQ(trace.verdict, execution::Verdict::wrong_answer);
  EXPECT_THAT(findings_of(trace), IsEmpty());
  EXPECT_EQ(trace.answers, 10);  // The count of calls is not a count of answers.
}

TEST(Findings, SpareAMemoASolvedBoardAndUsedEdgesEvenInAWrongSolution) {
  const auto spoiled = [](const std::string& slug, std::string_view from, std::string_view to) {
    const trace::Trace trace =
        traced(slug, edited(shipped("problems/" + slug + "/reference.cpp"), from, to));
    EXPECT_EQ(trace.verdict, execution::Verdict::wrong_answer) << slug;
    return findings_of(trace);
  };
  EXPECT_THAT(spoiled("unique-paths", "return count(0, 0)", "return -count(0, 0)"), IsEmpty());
  EXPECT_THAT(spoiled("sudoku-solver", "    fill(board);", "fill(board); board[0][0] = '.';"),
              IsEmpty());
  EXPECT_THAT(spoiled("reconstruct-itinerary", "return route_;", "return {};"), IsEmpty());
}

TEST(Findings, SeeAnUndoThatAnEarlyReturnSkips) {
  const trace::Trace trace = traced("subsets", subsets_with(R"(vector<int> path; all.push_back({});
    function<void(int)> go = [&](int at) {
      path.push_back(nums[at]);
      all.push_back(path);
      if (at + 1 == nums.size()) return;
      for (int next = at + 1; next < nums.size(); ++next) go(next);
      path.pop_back();
    };
    for (int at = 0; at < nums.size(); ++at) go(at);)"));
  EXPECT_THAT(findings_of(trace), ElementsAre("undo path 5"));
  EXPECT_THAT(trace.findings.at(0).text, HasSubstr("returned on line 7"));
}

TEST(Findings, SeeWhatALoopLeavesInACopy) {
  EXPECT_THAT(findings_of(traced("subsets", subsets_with("go(nums, {}, 0, all);", R"(
    void go(vector<int>& nums, vector<int> path, int at, vector<vector<int>>& all) {
      all.push_back(path);
      for (; at < nums.size(); ++at) {
        path.push_back(nums[at]);
        go(nums, path, at + 1, all);
      }
    })"))),
              ElementsAre("undo path 5"));
}

TEST(Findings, ConfirmAMissingUndoOnOtherCasesWhenThisAnswerIsRight) {
  const trace::Trace trace = traced("n-queens-ii", edited(queens, "column[c] = false;", ""), "3");
  EXPECT_EQ(trace.verdict, execution::Verdict::accepted);
  EXPECT_THAT(findings_of(trace), ElementsAre("undo column 9"));
  EXPECT_THAT(trace.findings.at(0).text, HasSubstr("another input"));
}

TEST(Findings, SpareAVisitedSetInARightSolution) {
  EXPECT_THAT(findings_of(traced("subsets", subsets_with(R"(vector<bool> seen(1 << nums.size());
    function<void(int)> go = [&](int mask) {
      if (seen[mask]) return;
      seen[mask] = true;
      vector<int> subset;
      for (int i = 0; i < nums.size(); ++i) if (mask >> i & 1) subset.push_back(nums[i]); else go(mask | 1 << i);
      all.push_back(subset);
    };
    go(0);)"))),
              IsEmpty());
}

TEST(Findings, AdviseAMemoOnlyWhereThereIsNone) {
  const trace::Trace plain = traced("unique-paths", R"(struct Solution {
    int uniquePaths(int m, int n) { return m == 1 || n == 1 ? 1 : uniquePaths(m - 1, n) + uniquePaths(m, n - 1); } };)",
                                    "5, 5");
  EXPECT_THAT(findings_of(plain), ElementsAre("call uniquePaths 2"));
  // Of 139 calls, a memo leaves the first and two from each of the 16 inner cells.
  EXPECT_THAT(plain.findings.at(0).text, HasSubstr("uniquePaths(m=2, n=2) runs 20 times"));
  EXPECT_THAT(plain.findings.at(0).text, HasSubstr("save 106 of these 139 calls"));
  EXPECT_THAT(
      findings_of(traced("unique-paths", shipped("problems/unique-paths/reference.cpp"), "5, 5")),
      IsEmpty());
}

TEST(Findings, SeeAnAnswerReachedTwiceEvenIfASetHidesIt) {
  const std::string source = R"(struct Solution { set<vector<int>> found; vector<int> path;
    void go(vector<int>& nums, int at) {
      found.insert(path);
      for (int i = at; i < nums.size(); ++i) { path.push_back(nums[i]); go(nums, i + 1); path.pop_back(); }
    }
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
      sort(nums.begin(), nums.end()); go(nums, 0); return {found.begin(), found.end()}; } };)";
  const trace::Trace trace = traced("subsets-ii", source);
  EXPECT_EQ(trace.verdict, execution::Verdict::accepted);
  EXPECT_THAT(findings_of(trace), ElementsAre("answer found 3"));
}

TEST(Findings, AllowAnAnswerAsOftenAsTheProblemWantsIt) {
  const trace::Trace trace =
      traced("path-sum-ii", shipped("problems/path-sum-ii/reference.cpp"), "[1,2,2], 3");
  EXPECT_EQ(trace.answers, 2);
  EXPECT_THAT(findings_of(trace), IsEmpty());
}

}  // namespace
}  // namespace judge::testing

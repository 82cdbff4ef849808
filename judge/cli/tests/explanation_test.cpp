#include "base/text.hpp"
#include "cli/tests/solutions.hpp"

namespace judge::testing {
namespace {

/// A line with a fault, and the words that must explain it.
struct Mistake {
  const char* name;
  const char* line;
  const char* words;
};

std::string name_of_mistake(const ::testing::TestParamInfo<Mistake>& info) {
  return info.param.name;
}

class RuntimeError : public JudgeTest, public ::testing::WithParamInterface<Mistake> {};

TEST_P(RuntimeError, IsExplainedOnItsLineWithoutADump) {
  const Json report = judged("run", "combinations", combine_after(GetParam().line));
  const std::string message = message_of(report);
  EXPECT_EQ(report["verdict"], "RE");
  EXPECT_THAT(message, HasSubstr(GetParam().words));
  EXPECT_THAT(message, HasSubstr("mine.cpp:4"));
  EXPECT_THAT(message, HasSubstr(std::string(GetParam().line).substr(0, 20)));
  EXPECT_THAT(message, Not(HasSubstr("Sanitizer")));
}

INSTANTIATE_TEST_SUITE_P(
    Each, RuntimeError,
    ::testing::Values(
        Mistake{"VectorIndex", "vector<int> used(9); used[9] = n;",
                "Index 9 of a vector of size 9"},
        Mistake{"BitIndex", "vector<bool> used(9); used[9] = true;",
                "Index 9 of a vector of size 9"},
        Mistake{"NegativeIndex", "string text = \"abc\"; text[-1] = 'a';", "Index -1 of a string"},
        Mistake{"ArrayIndex", "int used[3] = {}; used[n + 3] = 1;", " of an array of size 3"},
        Mistake{"Overflow", "int best = INT_MAX; best += n;", "Signed overflow: 2147483647 + "},
        Mistake{"Division", "k /= n - n;", "Division by zero"},
        Mistake{"Empty", "path.pop_back();", "The container is empty"},
        Mistake{"Null", "TreeNode* node = nullptr; k = node->val;", "Null pointer"},
        Mistake{"Stale", "path = {1}; int& first = path[0]; path.resize(99); k = first;",
                "Use after free"},
        Mistake{"Erased", "set<int> left{1, 2}; for (int x : left) left.erase(x);", "erasing"},
        Mistake{"Dangling", "auto f = [] { char t[] = \"a\"; return string_view(t); }; k = f()[0];",
                "after that variable has gone"},
        Mistake{"NoReturn", "auto fits = [&]() -> bool { if (n < 0) return true; }; fits();",
                "No return"},
        Mistake{"Recursion", "function<int(int)> go = [&](int i) { return go(i) + 1; }; go(0);",
                "Endless recursion"},
        Mistake{"Exception", "throw runtime_error(\"no luck\");", "std::runtime_error: no luck"},
        Mistake{"Stoi", "k = stoi(\"99999999999\");", "too large for that type"},
        Mistake{"Assertion", "assert(n < 0);", "The assertion n < 0 failed"}),
    name_of_mistake);

class Explanations : public JudgeTest {
 protected:
  std::string compile_error(const std::string& source) {
    const Json report = judged("run", "combinations", source);
    EXPECT_EQ(report["verdict"], "CE");
    EXPECT_THAT(message_of(report), Not(HasSubstr("glue")));
    EXPECT_THAT(message_of(report), Not(HasSubstr("/usr/")));
    return message_of(report);
  }

  const std::string signature = "vector<vector<int>> combine(int n, int k);";
};

TEST_F(Explanations, TheSanitizersReportIsThereOnRequest) {
  const std::string file = save("a.cpp", combine_after("int best = INT_MAX; best += n;"));
  EXPECT_THAT(judge({"run", "combinations", file, "--raw"}).err, HasSubstr("runtime error"));
}

TEST_F(Explanations, OnlyTheFirstCompileErrorIsShown) {
  const std::string message = compile_error(combine_after("first_typo = 1;\nsecond_typo = 2;"));
  EXPECT_THAT(message, HasSubstr("mine.cpp:4"));
  EXPECT_THAT(message, Not(HasSubstr("second_typo")));
}

TEST_F(Explanations, AnErrorInsideTheLibraryPointsAtTheLearnersLine) {
  EXPECT_THAT(compile_error(combine_after("list<int> items; sort(items.begin(), items.end());")),
              HasSubstr("mine.cpp:4"));
}

TEST_F(Explanations, AnUnclosedClassIsTheLearnersError) {
  EXPECT_THAT(compile_error(edited(combine_after(""), "found;\n};", "found;\n}")),
              HasSubstr("expected ';'"));
}

TEST_F(Explanations, AMisspeltPrivateOrMistypedMethodShowsTheSignature) {
  for (const auto& [from, to, words] :
       {std::tuple("combine(", "combin(", "Is combin a misspelling"),
        {"public:", "", "is not public"},
        {"int k)", "int k, int more)", "do not fit"},
        {"class Solution", "class solution", "no class named"}}) {
    const std::string message = compile_error(edited(combine_after(""), from, to));
    EXPECT_THAT(message, HasSubstr(words));
    EXPECT_THAT(message, HasSubstr(signature));
  }
}

TEST_F(Explanations, ASecondSolutionOrTreeNodeGetsPlainWords) {
  EXPECT_THAT(compile_error(combine_after("", "class Solution {};")), HasSubstr("two classes"));
  EXPECT_THAT(compile_error(combine_after("", "struct TreeNode { int val; };")),
              HasSubstr("TreeNode is already defined"));
}

TEST_F(Explanations, ALambdaThatCallsItselfGetsTheRemedy) {
  EXPECT_THAT(compile_error(combine_after("auto go = [&] { go(); };")), HasSubstr("function<"));
}

TEST_F(Explanations, AFunctionWithoutABodyIsNamed) {
  EXPECT_THAT(compile_error(combine_after("helper(n);", "void helper(int);")),
              HasSubstr("helper(int) is declared but never defined"));
}

TEST_F(Explanations, RowsAreMissingExtraOrDuplicated) {
  const std::string source = edited(combine_after(""), "return std::move(found);",
                                    "found.resize(2); found.push_back(found[0]); "
                                    "found.push_back({9, 9}); return found;");
  const std::string message =
      message_of(judged("run", "combinations", source, {"--input", "n = 20, k = 2"}));
  EXPECT_THAT(message, HasSubstr("188 missing, such as: [1,4]  [1,5]  [1,6]\n"));
  EXPECT_THAT(message, HasSubstr("1 extra: [9,9]"));
  EXPECT_THAT(message, HasSubstr("1 duplicated: [1,2]"));
  EXPECT_LT(split(message, '\n').size(), 24);
}

TEST_F(Explanations, TheBrokenRuleIsNamedAndTheBoardDrawn) {
  const std::string message = message_of(
      judged("submit", "n-queens", shipped("reference/n-queens/wrong-one-diagonal.cpp")));
  EXPECT_THAT(message, HasSubstr("share a diagonal"));
  EXPECT_THAT(message, HasSubstr("Q ."));
}

TEST_F(Explanations, ATimeLimitShowsGrowthAndACopiedBoard) {
  shorten_time_limit(use_copy_of({"n-queens"}), "n-queens");
  const std::string message = message_of(judged("submit", "n-queens", R"(class Solution {
 public:
  vector<vector<string>> found;
  bool legal(const vector<string>& board) {
    for (size_t a = 0; a < board.size(); ++a) for (size_t b = 0; b < a; ++b) {
      const int apart = abs((int)board[a].find('Q') - (int)board[b].find('Q'));
      if (apart == 0 || apart == (int)(a - b)) return false;
    }
    return true;
  }
  void place(vector<string> board, size_t row) {
    if (row == board.size()) return legal(board) ? found.push_back(board) : void();
    for (char& square : board[row]) { square = 'Q'; place(board, row + 1); square = '.'; }
  }
  vector<vector<string>> solveNQueens(int n) { place(vector(n, string(n, '.')), 0); return found; }
};)"));
  EXPECT_THAT(message, HasSubstr("The largest case that passed"));
  EXPECT_THAT(message, HasSubstr("How the time grew"));
  EXPECT_THAT(message, HasSubstr("place takes board by value"));
}

TEST_F(Explanations, PrintsAreCappedAndCannotSteerTheTerminal) {
  const std::string file =
      save("a.cpp",
           combine_after(R"(for (int i = 0; i < 999; ++i) cout << "\033[2Jstep\n"; return {};)"));
  const std::string out = judge({"run", "combinations", file}).out;
  EXPECT_THAT(out, HasSubstr("\\x1b[2Jstep"));
  EXPECT_THAT(out, Not(HasSubstr("\033")));
  EXPECT_LT(split(out, '\n').size(), 40);
}

}  // namespace
}  // namespace judge::testing

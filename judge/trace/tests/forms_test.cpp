// The ways in which people write a recursion.

#include "base/text.hpp"
#include "trace/tests/support.hpp"

namespace judge::testing {
namespace {

struct Form {
  std::string name;
  std::string source;
};

/// Loop-style subsets, with `call` before the last argument of each recursive call.
std::string search_with(const std::string& call) {
  return "{ all.push_back(path); for (int i = at; i < (int)nums.size(); ++i) { "
         "path.push_back(nums[i]); " +
         call + "i + 1); path.pop_back(); } }";
}

std::vector<Form> forms() {
  const std::string passed =
      "vector<int>& nums, vector<int>& path, vector<vector<int>>& all, int at";
  const std::string passing = search_with("go(nums, path, all, ");
  const std::string start = "vector<int> path; go(nums, path, all, 0);";
  const std::string state = "vector<int> nums, path; vector<vector<int>> all; ";
  return {
      {"member", subsets_with("this->nums = nums; go(0); all = this->all;",
                              state + "void go(int at)" + search_with("this->go("))},
      {"free_function_with_globals",
       subsets_with("::nums = nums; go(0); all = ::all;", "",
                    state + "void go(int); void go(int at)" + search_with("go("))},
      {"function_template", subsets_with(start, "",
                                         "template <class List> void go(vector<int>& nums, List& "
                                         "path, vector<List>& all, int at)" +
                                             passing)},
      {"defined_outside_its_class", subsets_with(start, "static void go(" + passed + ");") +
                                        "void Solution::go(" + passed + ")" + passing},
      {"std_function", subsets_with("vector<int> path; function<void(int)> go = [&](int at)" +
                                    search_with("go(") + "; go(0);")},
      {"std_function_assigned_later",
       subsets_with("vector<int> path; function<void(int)> go; go = [&](int at)" +
                    search_with("go(") + "; go(0);")},
      {"generic_lambda", subsets_with("vector<int> path; auto go = [&](auto self, int at) -> void" +
                                      search_with("self(self, ") + "; go(go, 0);")},
      {"deducing_this",
       subsets_with("vector<int> path; auto go = [&](this auto&& self, int at) -> void" +
                    search_with("self(") + "; go(0);")},
      {"y_combinator",
       subsets_with(
           "vector<int> path; Y{[&](auto& go, int at) -> void" + search_with("go(") + "}(0);", "",
           "template <class F> struct Y { F f; template <class... A> void operator()(A... a) { "
           "f(*this, a...); } };")},
      {"function_object",
       subsets_with("struct Search { " + state + "void go(int at)" + search_with("go(") +
                    "} search{nums}; search.go(0); all = search.all;")},
      {"static_local", subsets_with("go(nums, all, 0);",
                                    "void go(vector<int>& nums, vector<vector<int>>& all, int at) "
                                    "{ static vector<int> path; " +
                                        search_with("go(nums, all, ") + "}")},
      {"contest_macros", R"(#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace __gnu_pbds;
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define all(x) x.begin(), x.end()
#define pb push_back
#define sz(x) (int)x.size()
#define UNDO path.pop_back(); (void)0
#define watch(x) cerr << #x << " = " << (x) << endl
vector<int> path; vector<vector<int>> res;
void go(vector<int>& nums, int at) {
  res.pb(path);
  rep(i, at, sz(nums)) { path.pb(nums[i]); go(nums, i + 1); UNDO; }
}
struct Solution { vector<vector<int>> subsets(vector<int>& nums) { sort(all(nums)); go(nums, 0); return res; } };
int main() {}
)"}};
}

std::ostream& operator<<(std::ostream& out, const Form& form) {
  return out << form.name;
}

class Forms : public ::testing::TestWithParam<Form> {};

TEST_P(Forms, GiveTheSameTree) {
  if (GetParam().name == "deducing_this" && shared_toolchain().compiler().version < 18)
    GTEST_SKIP() << "This clang lacks it";
  const trace::Trace trace = traced("subsets", GetParam().source, "[4,7,9]");
  const std::string text = text_of(trace);
  EXPECT_EQ(trace.message, "");
  EXPECT_THAT(text, HasSubstr("8 calls, depth 4, 8 answers, 0 dead ends.\nRight answer"));
  EXPECT_THAT(text, HasSubstr("│ └ go(at=3)  path=[4,9]  ✓ [4,9]\n"));
  EXPECT_TRUE(trace.findings.empty()) << text;
}

INSTANTIATE_TEST_SUITE_P(Tracing, Forms, ::testing::ValuesIn(forms()),
                         [](const auto& form) { return form.param.name; });

TEST(Tracing, MutualRecursionMakesNodesAndHelpersDoNot) {
  const std::string text =
      text_of(traced("subsets", subsets_with("decide(nums, 0); all = found;", R"(
    vector<int> path; vector<vector<int>> found;
    void record() { found.push_back(path); }
    void push(int x) { path.push_back(x); }
    void take(vector<int>& nums, int at) { push(nums[at]); decide(nums, at + 1); path.pop_back(); }
    void decide(vector<int>& nums, int at) {
      if (at == nums.size()) return record();
      take(nums, at);
      decide(nums, at + 1);
    })"),
                     "[5]"));
  EXPECT_THAT(text, HasSubstr("decide(at=0)\n"
                              "├ take(at=0)\n"
                              "│ └ decide(at=1)  path=[5]  ✓ [5]\n"
                              "└ decide(at=1)  ✓ []\n\n4 calls"));
}

TEST(Tracing, ProbesKeepTheMeaningOfEveryKindOfStatement) {
  const trace::Trace trace = traced("unique-paths", R"(class Solution { public:
    static const int one = 1;
    vector<int> pair_of(int n) { if (n == 0) return {}; else if (n == 1) return {1, 2}; return pair_of(n - 1); }
    int* nothing(int n) { if (n) return nothing(n - 1); return 0; }
    int& same(int n, int& x) { return n ? same(n - 1, x) : x; }
    int uniquePaths(int m, int n) {
      int sum = 0, turns = 0;
      if (m > 1) if (n == 1) return one; else sum = 0; else return turns++, one;
      switch (m % 2) { case 0: sum += uniquePaths(m - 1, n); break; default: { sum += uniquePaths(m - 1, n); } }
      do ++turns; while (turns < 2);
      again: if (++turns < 4) goto again;
      try { if (turns == 4) [[likely]] throw uniquePaths(m, n - 1); } catch (int more) { same(1, sum) += more; }
      for (int i = 0; i < 1; ++i) if (nothing(1)) return -1; else continue;
      return sum + pair_of(2).size() - 2;
    } };)",
                                    "3, 3");
  EXPECT_EQ(trace.message, "");
  EXPECT_EQ(trace.output, "6");
  EXPECT_THAT(text_of(trace), HasSubstr("pair_of(n=1)  → [1,2]"));
  EXPECT_THAT(text_of(trace), HasSubstr("nothing(n=0)  → null"));
}

TEST(Tracing, ShowsValuesOfEveryCommonType) {
  const trace::Trace trace = traced("unique-paths", R"(
    struct Cell { int row; char mark; private: double weight = 0.5; public: Cell(int r) : row(r), mark('x') {} };
    class Solution { public:
    bool flags[2] = {}; int grid[2][2] = {}; bitset<3> bits; unordered_set<int> seen; map<string, pair<int, long long>> table;
    stack<int> pile; deque<unsigned> line; optional<Cell> cell; tuple<int, string> both; array<short, 2> small{};
    vector<int> huge = vector<int>(100000); TreeNode* node = nullptr; mt19937 dice;
    int go(int left, string_view word) {
      if (left == 0) return 1;
      flags[1] = true; grid[1][0] = -7; bits.set(2); seen = {10, 9}; table["a"] = {1, 1LL << 40}; pile.push(3);
      line.push_front(4000000000); cell = Cell(2); both = {1, "\n"}; small[0] = -1; huge[5] = 1; node = new TreeNode(8);
      dice();
      return go(0, word.substr(1));
    }
    int uniquePaths(int, int) { return go(1, "ab"); } };)",
                                    "1, 1");
  const Json child = Json::parse(trace_json(trace))["tree"][1];
  EXPECT_EQ(child["arguments"], Json({{"left", "0"}, {"word", "\"b\""}})) << text_of(trace);
  EXPECT_EQ(
      join(child["changes"], " "),
      R"(flags[1]=true grid[1][0]=-7 bits[2]=true seen={9,10} table["a"]=(1,1099511627776) pile=[3] )"
      R"(line=[4000000000] cell=(2,"x",0.5) both=(1,"\u000a") small[0]=-1 node=node(8))");
}

TEST(Tracing, FollowsArraysPassedAsPointersAndCallsOnLinesOfTheirOwn) {
  const trace::Trace trace = traced("unique-paths", R"(
    int go(int left, bool used[], char grid[][2]) {
      if (left == 0) return 1;
      used[left] = true, grid[left][0] = 'x';
      return go(0, used, grid) *
             go(0, used, grid);
    }
    struct Solution { int uniquePaths(int m, int) {
      bool used[m + 2]; fill_n(used, m + 2, false); char grid[2][2] = {}; return go(1, used, grid); } };)",
                                    "1, 1");
  const Json tree = Json::parse(trace_json(trace))["tree"];
  ASSERT_EQ(tree.size(), 3) << text_of(trace);
  EXPECT_EQ(join(tree[1]["changes"], " "), R"(used[1]=true grid[1][0]="x")");
  EXPECT_EQ(tree[1]["line"], 5);
  EXPECT_EQ(tree[2]["line"], 6);
}

TEST(Tracing, FallsBackToTheCallsWhenTheFullCopyDoesNotCompile) {
  const trace::Trace trace = traced("unique-paths", R"(
    struct Owned { unique_ptr<int> number; };
    Owned go(int n) { if (n > 0) return go(n - 1); Owned made{make_unique<int>(1)}; return made; }
    struct Solution { int uniquePaths(int, int) { return *go(2).number; } };)",
                                    "1, 1");
  EXPECT_THAT(text_of(trace), HasSubstr("go(n=2)\n└ go(n=1)\n  └ go(n=0)\n"));
  EXPECT_THAT(trace.message, HasSubstr("Only the calls and their arguments"));
}

}  // namespace
}  // namespace judge::testing

// Undefined behaviour that the sanitizers miss, and right code that they would refuse.

#include <fmt/format.h>

#include "cli/tests/solutions.hpp"

namespace judge::testing {
namespace {

struct Snippet {
  const char* code;
  const char* words;  ///< Of its explanation; empty if it is right.
};

class Checks : public JudgeTest, public ::testing::WithParamInterface<const char*> {
 protected:
  Checks() { environment["JUDGE_CXX"] = GetParam(); }

  /// One file holds all the snippets, since compiling is most of the wait. `k` chooses one.
  void expect_each(const std::vector<Snippet>& snippets, const std::string& globals = "") {
    std::string code = "switch (n == 20 ? k : 0) {";
    for (std::size_t index = 0; index < snippets.size(); ++index)
      code += fmt::format("\ncase {}: {{ {} }} break;", index + 1, snippets[index].code);
    const std::string source = combine_after(code + "}\nif (n == 20) exit(7);", globals);
    const auto first_line = 5 + std::ranges::count(globals, '\n');
    for (std::size_t index = 0; index < snippets.size(); ++index) {
      const Snippet& snippet = snippets[index];
      const Json report =
          judged("run", "combinations", source, {"--input", fmt::format("20, {}", index + 1)});
      SCOPED_TRACE(snippet.code + ("\n" + message_of(report)));
      EXPECT_EQ(report["caveats"], Json::array());
      EXPECT_THAT(message_of(report),
                  HasSubstr(*snippet.words == 0 ? "with status 7" : snippet.words));
      if (*snippet.words != 0) {
        EXPECT_EQ(report["line"], first_line + index);
      }
    }
  }
};

TEST_P(Checks, NameWhatTheSanitizersMiss) {
  expect_each({{"int best; best = max(best, n);", "`best` is read before"},
               {"for (int i; i < n; ++i) {}", "`i` is read before"},
               {"int counts[26]; counts[n]++;", "A part of `counts` is read before"},
               {"struct { int row, column; } cell; cell.row = 0; n += cell.column;", "`cell`"},
               {"array<long long, 5000> table; n += table[n];", "`table`"},
               {"double row[n]; n += [](double* at) { return at[1]; }(row);", "`at`"},
               {"int best; CHMAX(best, n);", "is read before"},
               {"map<int, int> ages{{1, 2}}; n += ages.find(k)->second;", "read at end()"},
               {"set<int> none; n += *none.begin();", "read at end()"},
               {"set<int> none; n += *none.rbegin();", "read at end()"},
               {"unordered_map<int, int> ages; n += ages.find(k)->second;", "read at end()"},
               {"bitset<100> seen; seen[5 * n] = true;", "Index 100 of a bitset of size 100"},
               {"vector<int> v{2, 1}; sort(v.begin(), v.end(), less_equal());", "not <= or >="},
               {"vector<int> v{2, 1}; ranges::sort(v, [](int a, int b) { return a >= b; });",
                "not <= or >="},
               {"Two two{}; AT(two.first, n)++;", "Index 20 of an array of size 20"},
               {"Two two{}; n > 0 && (&two)->first[n]++;", "Index 20 of an array of size 20"}},
              "#define CHMAX(a, b) a = max(a, b)\n#define AT(a, i) a[i]\n"
              "struct Two { int first[20], second; };");
}

TEST_P(Checks, GuardSmallBlocksOfTheHeap) {
  expect_each(
      {{"int* one = new int(1); n += one[1];", "Out-of-bounds access"},
       {"string text(20, 'a'); n += text.data()[21];", "Out-of-bounds access"},
       {"int* one = new int(1); delete one; for (k = 0; k < 50000; ++k) delete new int; n += *one;",
        "Use after free"},
       {"int* one = new int(1); delete one; delete one;", "deleted twice"},
       {"delete[] new int(1);", "pair new[] with delete[]"},
       {"delete new int[2];", "new[] with delete[]"}});
}

TEST_P(Checks, LetRightCodePass) {
  expect_each(
      {{"int i; FOR(i, n) k += i;", ""},
       {"int a, b; tie(a, b) = pair(1, 2); int* p; p = &a; k = *p + b;", ""},
       {"unsigned masks[2]; masks[0] = 0xAAAAAAAA; masks[1] = 0xFEFEFEFE; k = masks[0] < masks[1];",
        ""},
       {"switch (k) { case 1: int late; case 2: default: late = 1; k = late; }", ""},
       {"int g[9][9]; fill(g[0], g[0] + 81, 0); fill(&g[0][0], &g[9][0], 1); fill(*g, &g[0][81], "
        "2); k = g[8][8];",
        ""},
       {"k = nested(5); assert(k == 15);", ""},
       {"set<int> s{1, 2, 3}; k = *s.rbegin() + *prev(s.rend()) + *prev(s.end());", ""},
       {"vector<int> v{1, 1}; k = *max_element(v.begin(), v.end(), less_equal());", ""},
       {"int pair[2] = {1, 2}; auto [a, b] = pair; k = [pair] { return pair[1]; }() + a;", ""},
       {"vector<string> v(99, \"ab\"); ranges::stable_sort(v); thread([&] { v = {}; v.resize(3); "
        "}).join();",
        ""},
       {"ListNode node(1); k = node.val;", ""}},
      "#define FOR(i, n) for (i = 0; i < n; ++i)\n"
      "int nested(int d) { int large[9000]; large[7] = d; return d ? nested(d - 1) + large[7] : 0; "
      "}");
}

INSTANTIATE_TEST_SUITE_P(Compilers, Checks, ::testing::Values("", "g++"),
                         [](const auto& info) { return *info.param == 0 ? "Clang" : "Gcc"; });

using Sightings = JudgeTest;

TEST_F(Sightings, AnEndlessLoopOrRecursionNamesItsLine) {
  shorten_time_limit(use_copy_of({"combinations"}), "combinations");
  for (const auto& [code, verdict, words] :
       {std::tuple("puts(\"here\"); for (int i = 0; i < 9; ++i) while (k > 0) n ^= 1;", "TLE",
                   "loop on line 4"),
        {"auto go = [&](auto& self, string s) -> void { self(self, s + \"sixteen more ...\"); "
         "puts(s.c_str()); }; go(go, \"\");",
         "RE", "Endless recursion"}}) {
    const Json report = judged("submit", "combinations", combine_after(code));
    EXPECT_EQ(report["verdict"], verdict);
    EXPECT_EQ(report["line"], 4);
    EXPECT_THAT(message_of(report), HasSubstr(words));
    EXPECT_EQ(report["failure"]["printed"], verdict == std::string("TLE") ? "here\n" : "");
  }
}

TEST_F(Sightings, ACheckThatCannotBeMadeIsNamed) {
  environment["JUDGE_CXX"] = "g++";
  const Json report = judged("run", "combinations", combine_after("int only_gcc[n] = {0};"));
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_THAT(message_of(report), HasSubstr("could not add its own checks"));
  EXPECT_THAT(report["caveats"].at(0), HasSubstr("at line 4."));
}

}  // namespace
}  // namespace judge::testing

#include "source/guards.hpp"
#include "source/outline.hpp"
#include "testing/judge_test.hpp"
#include "testing/shared_toolchain.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;

source::Tree tree_of(const std::string& text) {
  return source::Tree::read(shared_toolchain(), text);
}

std::string guarded(const std::string& text) {
  return guards_for(tree_of(text)).edits.applied_to(text);
}

TEST(Tree, NumbersStatementsAndCallsInTheOrderOfTheTextOnceForAllInstances) {
  const source::Tree tree = tree_of(
      "template <class T> T f(T x) { if (x) return f(x - 1); return 0; }\n"
      "long g() { return f(1) + f(1L); }");
  std::vector<std::string_view> texts;
  for (const source::Span span : tree.statements()) texts.push_back(tree.text_of(span));
  EXPECT_THAT(texts, ElementsAre("if (x) return f(x - 1)", "return f(x - 1)", "f(x - 1)",
                                 "return 0", "return f(1) + f(1L)", "f(1)", "f(1L)"));
}

TEST(Tree, HoldsWhatItCanOfAFileThatDoesNotCompile) {
  const std::string unclosed =
      "// int hidden() {}\nclass Solution {\nint first() { typo; }\nint second() { }\n";
  EXPECT_EQ(tree_of(unclosed + "};").unreadable_line(), 3);
  EXPECT_EQ(tree_of(unclosed).unreadable_line(), 5);
  EXPECT_THAT(defined_functions(tree_of(unclosed).root()), ElementsAre("first", "second"));
}

TEST(Tree, SaysWhereItIsTooDeepAndTheGuardsSaySo) {
  std::string sum = "x";
  for (int terms = 0; terms < 2 * source::max_tree_depth; ++terms) sum += "+x";
  const source::Tree tree = tree_of("\nint f(int x) { return " + sum + "; }");
  EXPECT_THAT(guards_for(tree).unguarded_lines, ElementsAre(2));
}

TEST(Guards, LeaveCommentsTextsAndContainersAlone) {
  const std::string text =
      "int f(vector<int> a, int i) { /* int b[9]; b[i] R\"( */ puts(R\"(a[i])\"); return a[i]; }";
  EXPECT_EQ(guarded(text), text);
}

TEST(Guards, GoWhereTheIndexIsWritten) {
  EXPECT_EQ(guarded("int a[9];\n#define AT(x, i) x[i]\n#define ID(x) x\n"
                    "int f(int n) { return AT(a, n) + ID(a[n]); }"),
            "int a[9];\n#define AT(x, i) x[judge_index_<decltype(x)>(i)]\n#define ID(x) x\n"
            "int f(int n) { return AT(a, n) + ID(a[judge_index_<decltype(a)>(n)]); }");
}

TEST(Guards, OnlyAChangeableGlobalOrStaticKeepsState) {
  EXPECT_FALSE(
      keeps_state(tree_of("const int a[2] = {}; struct S { int b; }; void f() { int c; }")));
  EXPECT_TRUE(keeps_state(tree_of("void f() { auto g = [] { static int calls; }; }")));
  EXPECT_TRUE(keeps_state(tree_of("struct S { static inline vector<int> all; };")));
}

}  // namespace
}  // namespace judge::testing

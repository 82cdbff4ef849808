#include "source/mutations.hpp"
#include "testing/judge_test.hpp"
#include "testing/shared_toolchain.hpp"

namespace judge::testing {
namespace {

using ::testing::UnorderedElementsAre;

/// The mutants of the body of a function.
std::vector<std::string> mutants_of(const std::string& body) {
  const std::string head = "void undo(); auto f(int a, int b, int c, pair<int, int> p) { ";
  const std::string tail = " }";
  const auto tree = source::Tree::read(shared_toolchain(), head + body + tail);
  EXPECT_EQ(tree.unreadable_line(), 0) << body;
  std::vector<std::string> mutants;
  for (const source::Mutation& mutation : find_mutations(tree)) {
    const std::string text = mutation.applied_to(tree.text());
    mutants.push_back(text.substr(head.size(), text.size() - head.size() - tail.size()));
  }
  return mutants;
}

TEST(Mutations, DropStatementsButNotDeclarations) {
  EXPECT_THAT(mutants_of("vector<int> v; v.pop_back(); return v;"),
              UnorderedElementsAre("vector<int> v; ; return v;"));
  EXPECT_THAT(mutants_of("auto [x, y] = p; std::swap(x, y);"),
              UnorderedElementsAre("auto [x, y] = p; ;"));
}

TEST(Mutations, DropGuardsAndTheirHalves) {
  EXPECT_THAT(mutants_of("if (a && b || c) return;"),
              UnorderedElementsAre("if (false) return;", "if (true) return;",
                                   "if (false || c) return;", "if (a && b || false) return;",
                                   "if (true && b || c) return;", "if (a && true || c) return;"));
}

TEST(Mutations, MoveBoundsBothWaysWithOrWithoutBlanks) {
  EXPECT_THAT(mutants_of("for(int i=a;i<b;++i){}"),
              UnorderedElementsAre("for(int i=a + 1;i<b;++i){}", "for(int i=a;i <= b;++i){}",
                                   "for(int i=a;i + 1 < b;++i){}"));
  EXPECT_THAT(mutants_of("return max(1'000, c - '0');"),
              UnorderedElementsAre("return min(1'000, c - '0');", "return max(999, c - '0');",
                                   "return max(1001, c - '0');", "return max(1'000, c - '/');",
                                   "return max(1'000, c - '1');"));
}

TEST(Mutations, ReachIntoLambdas) {
  EXPECT_THAT(mutants_of("auto g = [&](auto&& self) -> void { undo(); };"),
              UnorderedElementsAre("auto g = [&](auto&& self) -> void { ; };"));
}

TEST(Mutations, LeaveTypesCommentsAndTextsAlone) {
  EXPECT_THAT(mutants_of("array<array<int, 9>, 9> x; int y[4]; constexpr int z = 1; /* x < 1; */ "
                         "return to_string(static_cast<int>(a >> b)) + R\"(1 < 2)\";"),
              ::testing::IsEmpty());
}

TEST(Mutations, NarrowOnlyTypes) {
  const auto tree =
      source::Tree::read(shared_toolchain(), "long  long a; long b; auto c = \"long long\";");
  EXPECT_EQ(with_narrow_integers(tree), "int a; long b; auto c = \"long long\";");
}

}  // namespace
}  // namespace judge::testing

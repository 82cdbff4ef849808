#include "authoring/mutation.hpp"

#include "sdk/random.hpp"
#include "testing/judge_test.hpp"

namespace judge::testing {
namespace {

using ::testing::UnorderedElementsAre;

/// The mutants of the body of a function.
std::vector<std::string> mutants_of(const std::string& body) {
  const std::string head = "struct S { void f() const { ";
  const std::string tail = " } };";
  const std::string source = head + body + tail;
  std::vector<std::string> mutants;
  for (const authoring::Mutation& mutation : authoring::find_mutations(source)) {
    const std::string text = mutation.applied_to(source);
    mutants.push_back(text.substr(head.size(), text.size() - head.size() - tail.size()));
  }
  return mutants;
}

TEST(Mutations, DropStatementsButNotDeclarations) {
  EXPECT_THAT(mutants_of("vector<int> v; v.pop_back(); return v;"),
              UnorderedElementsAre("vector<int> v; {} return v;"));
  EXPECT_THAT(mutants_of("auto [a, b] = p; std::swap(a, b);"),
              UnorderedElementsAre("auto [a, b] = p; {}"));
}

TEST(Mutations, DropGuardsAndTheirHalves) {
  EXPECT_THAT(mutants_of("if (a && b || c) return;"),
              UnorderedElementsAre("if (false) return;", "if (true) return;",
                                   "if (false || c) return;", "if (a && b || false) return;",
                                   "if (true && b || c) return;", "if (a && true || c) return;"));
}

TEST(Mutations, MoveBoundsBothWaysWithOrWithoutBlanks) {
  EXPECT_THAT(mutants_of("for(int i=s;i<n;++i){}"),
              UnorderedElementsAre("for(int i=s + 1;i<n;++i){}", "for(int i=s;i <= n;++i){}",
                                   "for(int i=s;i + 1 < n;++i){}"));
  EXPECT_THAT(mutants_of("return max(1'000LL, c - '0');"),
              UnorderedElementsAre("return min(1'000LL, c - '0');", "return max(999LL, c - '0');",
                                   "return max(1001LL, c - '0');", "return max(1'000LL, c - '/');",
                                   "return max(1'000LL, c - '1');"));
}

TEST(Mutations, ReachIntoLambdas) {
  EXPECT_THAT(mutants_of("auto g = [&](auto&& self) -> vector<int> { undo(); };"),
              UnorderedElementsAre("auto g = [&](auto&& self) -> vector<int> { {} };"));
}

TEST(Mutations, LeaveTypesCommentsAndTextsAlone) {
  EXPECT_THAT(mutants_of("array<array<int, 9>, 9> a; int b[4]; constexpr int c = 1; /* x < 1; */ "
                         "return static_cast<int>(x >> y) + \"1 < 2\"s;"),
              ::testing::IsEmpty());
}

TEST(Mutations, AreNestedOrApartInAnyText) {
  const std::string original = shipped("problems/n-queens/reference.cpp");
  sdk::Random random(1);
  std::size_t seen = 0;
  for (int round = 0; round < 300; ++round) {
    std::string source = original;
    for (int edits = round % 12; edits > 0; --edits) {
      source[random.between(0, static_cast<int>(source.size()) - 1)] =
          random.pick(std::string_view("(){}[]<>;&|'\"#=?:,"));
    }
    if (round % 5 == 4) source.resize(random.between(0, static_cast<int>(source.size())));
    std::vector<std::size_t> ends{source.size()};
    for (const authoring::Mutation& mutation : authoring::find_mutations(source)) {
      while (ends.size() > 1 && ends.back() <= mutation.begin) ends.pop_back();
      ASSERT_LT(mutation.begin, mutation.end) << source;
      ASSERT_LE(mutation.end, ends.back()) << source;
      ends.push_back(mutation.end);
      ++seen;
    }
  }
  EXPECT_GT(seen, 3000);
}

}  // namespace
}  // namespace judge::testing

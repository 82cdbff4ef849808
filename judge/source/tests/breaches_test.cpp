#include "source/breaches.hpp"

#include "base/text.hpp"
#include "testing/judge_test.hpp"
#include "testing/shared_toolchain.hpp"

namespace judge::testing {
namespace {

/// What a class with this method `f`, and the code before and after it, breaks.
std::string breached(const std::string& body, const kit::MethodRules& rules,
                     const std::string& before = "", const std::string& after = "") {
  const std::string text =
      before + "\nstruct Solution { int f(vector<int>& v, int n) { " + body + "\n} };\n" + after;
  std::vector<std::string> kinds;
  for (const source::Breach& breach : breaches_of(source::Tree::read(shared_toolchain(), text),
                                                  {.signature = {.method = "f"}, .rules = rules})) {
    kinds.push_back(breach.kind);
  }
  return join(kinds, ", ");
}

TEST(Breaches, EveryFormOfRecursionCounts) {
  const kit::MethodRules rules{.must_recurse = true};
  for (const char* body :
       {"return n ? f(v, n - 1) : 0;",
        "function<int(int)> g = [&](int k) { return k ? g(k - 1) : 0; }; return g(n);",
        "auto g = [&](auto&& self, int k) -> int { return k ? self(self, k - 1) : 0; }; return "
        "g(g, n);",
        "auto g = [&](this auto&& self, int k) -> int { return k ? self(k - 1) : 0; }; return "
        "g(n);",
        "function<void(int)> g; g = [&](int k) { if (k) g(k - 1); }; g(n); return 0;",
        "ranges::for_each(v, [&](int k) { if (n) f(v, k); }); return 0;",
        "struct Local { static int g(int k) { return k ? g(k - 1) : 0; } }; return Local::g(n);"}) {
    EXPECT_EQ(breached(body, rules), "") << body;
  }
  EXPECT_EQ(breached("return a(n);", rules, "int b(int); int a(int k) { return b(k); }",
                     "int b(int k) { return k ? a(k - 1) : 0; }"),
            "");
  EXPECT_EQ(
      breached("return g(n);", rules, "template <class T> T g(T k) { return k ? g(k - 1) : 0; }"),
      "");
  EXPECT_EQ(breached("return G()(n);", rules,
                     "struct G { int operator()(int k) { return k ? (*this)(k - 1) : 0; } };"),
            "");
  EXPECT_EQ(
      breached(
          "return g<3>(n);", rules,
          "template <int d> int g(int k) { if constexpr (d) return g<d - 1>(k); else return k; }"),
      "");
}

TEST(Breaches, RecursionThatIsNeverReachedDoesNot) {
  const kit::MethodRules rules{.must_recurse = true};
  EXPECT_EQ(breached("return n; // f(v, n)", rules, "int unused(int k) { return unused(k); }"),
            "does not recurse");
  EXPECT_EQ(breached("return g(n);", rules,
                     "int g(int k, int) { return k; } int g(int k) { return g(k, 0); }"),
            "does not recurse");
}

TEST(Breaches, ABannedFunctionIsFoundInAnyGuise) {
  const kit::MethodRules rules{.banned = {"next_permutation"}};
  for (const char* body :
       {"return next_permutation(v.begin(), v.end());",
        "return std::ranges::next_permutation(v).found;", "return STEP(v.begin(), v.end());",
        "auto step = ranges::next_permutation; return step(v).found;", "return helper(v);",
        "auto step = [](auto& w) { return next_permutation(w.begin(), w.end()); }; return step(v);",
        "return Step(v).more;"}) {
    EXPECT_EQ(breached(body, rules,
                       "#define STEP next_ ## permutation\n"
                       "template <class V> bool helper(V& v) { return next_permutation(v.begin(), "
                       "v.end()); }\n" +
                           std::string(contains(body, "Step")
                                           ? "struct Step { bool more; Step(vector<int>& v) : "
                                             "more(STEP(v.begin(), v.end())) {} };"
                                           : "")),
              "uses next_permutation")
        << body;
  }
}

TEST(Breaches, OnesOwnFunctionACommentAndATestAreAllowed) {
  const kit::MethodRules rules{.banned = {"next_permutation"}};
  EXPECT_EQ(breached("return next_permutation(n); // not std::next_permutation(a, b)", rules,
                     "int next_permutation(int k) { return k; }"),
            "");
  EXPECT_EQ(breached("bool next_permutation = n; return next_permutation;", rules, "",
                     "int main() { vector<int> v; while (next_permutation(v.begin(), v.end())) "
                     "Solution().f(v, 1); }"),
            "");
}

}  // namespace
}  // namespace judge::testing

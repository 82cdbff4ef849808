#include "testing/judge_test.hpp"

// What a solution finds in place, under each compiler.
namespace judge::testing {
namespace {

class Prelude : public JudgeTest, public ::testing::WithParamInterface<std::string> {
 protected:
  Prelude() { environment["JUDGE_CXX"] = GetParam(); }

  /// A right solution to n-queens-ii's samples, which first runs `statements`.
  static std::string solution(const std::string& globals, const std::string& statements) {
    return globals + "\nstruct Solution {\n  int totalNQueens(int n) {\n    " + statements +
           "\n    return n == 5 ? 10 : 0;\n  }\n};\n";
  }

  void expect_accepted(const std::string& globals, const std::string& statements) {
    const Json report = judged("run", "n-queens-ii", solution(globals, statements));
    EXPECT_EQ(report["verdict"], "AC") << report["message"].get<std::string>();
  }
};

// Compiled once and plainly: as a solution, so many templates would come near the compiler's limit.
TEST_P(Prelude, TheLibraryOfCpp23GivesTheStandardsResults) {
  const fs::path sources = fs::path(shipped_kit) / "judge";
  const Finished built =
      Child({GetParam(), "-std=gnu++2b", "-w", "-D_GLIBCXX_ASSERTIONS", "-I", sources,
             sources / "toolchain/tests/files/library_uses.cpp", "-o", home / "uses"})
          .finish();
  ASSERT_EQ(built.status, 0) << built.text();
  const Finished used = Child({home / "uses"}).finish();
  EXPECT_EQ(used.status, 0) << used.text();
}

TEST_P(Prelude, ASolutionFindsThatLibrary) {
  expect_accepted("", "for (auto [index, item] : views::enumerate(set{n})) n = index + item;");
}

TEST_P(Prelude, ListNodeIsLeetCodes) {
  expect_accepted(
      "/*\nstruct ListNode { int val; };\n*/",
      "ListNode none, last(2), first(1, &last);"
      "if (none.val != 0 || none.next || first.next->val != 2 || last.next) return -1;");
}

TEST_P(Prelude, AFileMayHaveAListNodeOfItsOwn) {
  for (const char* own : {"struct ListNode { int key; ListNode(int key) : key(key) {} };",
                          "typedef struct Node { int key; } ListNode;",
                          "template <class Key = int> struct ListNode { Key key; };"}) {
    expect_accepted(own, "if (ListNode{7}.key != 7) return -1;");
  }
  const Json report = judged("run", "n-queens-ii", solution("struct ListNode {};", "typo;"));
  EXPECT_EQ(report["verdict"], "CE");
  EXPECT_EQ(report["line"], 4);
}

TEST_P(Prelude, AFileMayReplaceNewAndDeleteWithoutNoexcept) {
  expect_accepted(R"(char pool[1 << 20];
size_t used;
void* operator new(size_t bytes) { return pool + (used += bytes + 16) - bytes; }
void* operator new[](size_t bytes) { return operator new(bytes); }
void operator delete(void*) {}
void operator delete[](void*) {}
void operator delete(void*, size_t) {})",
                  "vector<string> words(n, string(99, 'a'));");
}

INSTANTIATE_TEST_SUITE_P(Compilers, Prelude, ::testing::Values("clang++-19", "g++"),
                         [](const auto& compiler) {
                           return compiler.param == "g++" ? "Gcc" : "Clang";
                         });

}  // namespace
}  // namespace judge::testing

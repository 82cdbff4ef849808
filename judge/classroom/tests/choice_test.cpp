#include "classroom/intake/choice.hpp"

#include "base/error.hpp"
#include "classroom/tests/class_test.hpp"
#include "testing/shared_toolchain.hpp"

namespace judge::testing {
namespace {

using classroom::SentFile;
using classroom::zip_of;

class Choosing : public ClassTest {
 protected:
  SentFile sent(const std::string& name, const std::string& text, int modified = 0,
                int upload = 0) {
    return {name, save(std::to_string(++count_), text), "", modified, upload};
  }

  /// Proves too that the order of the files does not matter.
  static classroom::Choice choice(std::vector<SentFile> files,
                                  const std::vector<std::string>& slugs = {"n-queens"}) {
    classroom::Assignment assignment;
    for (const std::string& slug : slugs)
      assignment.tasks.push_back({kit::load_problem(shipped_kit, slug)});
    const classroom::Chooser chooser(shared_toolchain(), assignment);
    classroom::Choice first = chooser.choose(files)[0];
    std::ranges::reverse(files);
    EXPECT_EQ(chooser.choose(files)[0].file, first.file);
    return first;
  }

  static std::string chosen(const std::vector<SentFile>& files,
                            const std::vector<std::string>& slugs = {"n-queens"}) {
    return choice(files, slugs).file;
  }

  std::vector<SentFile> unpacked(const std::string& zip, classroom::ZipLimits limits,
                                 const std::string& encoding = {}) {
    make_folders(home / "inner/scratch");
    return unpack_zip(save("a.zip", zip), home / "inner/scratch", limits, encoding);
  }

 private:
  int count_ = 0;
};

TEST_F(Choosing, EachRuleInTurn) {
  const std::string starter = shipped("problems/n-queens/template.cpp");
  const std::string driver = "int main() { Solution().solveNQueens(4); }";
  EXPECT_EQ(chosen({sent("n-queens.cpp", starter, 9), sent("a.cpp", right())}), "a.cpp");
  EXPECT_EQ(chosen({sent("n-queens.cpp", driver, 9, 9), sent("a.txt", right())}), "a.txt");
  EXPECT_EQ(chosen({sent("n-queens.cpp", right(), 0, 1), sent("old_draft.cpp", right(), 9, 2)}),
            "n-queens.cpp");
  EXPECT_EQ(chosen({sent("solution.cpp", right(), 0, 1), sent("n_queens_old.cpp", right(), 9, 2)}),
            "solution.cpp");
  EXPECT_EQ(chosen({sent("n-queens.cpp", right(), 9, 1), sent("n-queens-1.cpp", right(), 0, 2)}),
            "n-queens-1.cpp");
  EXPECT_EQ(chosen({sent("subsets-1.cpp", right(), 9, 9), sent("a.cpp", right())}), "a.cpp");
  EXPECT_EQ(chosen({sent("z.cpp", right(), 9), sent("NQueens.cpp", right())}), "NQueens.cpp");
  EXPECT_EQ(chosen({sent("z.cpp", right(), 1), sent("a.cpp", right(), 2)}), "a.cpp");
  EXPECT_EQ(chosen({sent("try9/a.cpp", right()), sent("try10/a.cpp", right())}), "try10/a.cpp");
  EXPECT_EQ(chosen({sent("a.cpp", right()), sent("a (1).cpp", right())}), "a (1).cpp");
}

TEST_F(Choosing, AFileForAnotherProblemIsNotGraded) {
  const SentFile other = sent("subsets.cpp", shipped("problems/subsets/reference.cpp"));
  EXPECT_EQ(choice({other}).note, "subsets.cpp is for another problem");
  EXPECT_EQ(chosen({other}), "");
  EXPECT_EQ(chosen({sent("hw.cpp", shipped("problems/subsets/reference.cpp"))}), "");
  EXPECT_EQ(chosen({other}, {"sorted-subsets", "subsets"}), "");
  EXPECT_EQ(chosen({sent("subsets-ii.cpp", "broken {")}, {"subsets"}), "");
  EXPECT_EQ(chosen({other, sent("n_queens.cpp", "broken {")}, {"n-queens", "subsets"}),
            "n_queens.cpp");
  EXPECT_EQ(chosen({sent("hw.cpp", "clas Solution { solveNQueens(")}, {"n-queens", "subsets"}),
            "hw.cpp");
  EXPECT_EQ(chosen({other, sent("main.cpp", "int main() {}")}, {"n-queens", "subsets"}), "");
}

TEST_F(Choosing, ProblemsThatShareAMethodAreToldApartByName) {
  const fs::path kit = use_copy_of({"subsets"});
  for (const char* slug : {"part-1", "part-2"})
    fs::copy(kit / "problems/subsets", kit / "problems" / slug);
  const classroom::Chooser chooser(
      shared_toolchain(),
      {.tasks = {{kit::load_problem(kit, "part-1")}, {kit::load_problem(kit, "part-2")}},
       .file = "hw.toml"});
  const std::string text = shipped("problems/subsets/reference.cpp");
  const auto choices = chooser.choose({sent("Part_2 (1).cpp", text)});
  EXPECT_EQ(choices[0].file, "");
  EXPECT_EQ(choices[1].file, "Part_2 (1).cpp");
  // The kit has a problem of this name too, but it was not set.
  EXPECT_EQ(chooser.choose({sent("subsets.cpp", text)})[0].file, "subsets.cpp");
}

TEST_F(Choosing, AHeaderAndASourceAreOneSolution) {
  const std::string header =
      "#pragma once\nclass Solution { public: vector<vector<string>> solveNQueens(int n); };\n";
  const std::string source =
      "#include \"Queens.h\"\nvector<vector<string>> Solution::solveNQueens(int n) { return {}; "
      "}\n";
  const classroom::Choice joined = choice(
      {sent("queens-1.h", header), sent("queens.cpp", source),
       sent("main.cpp", "#include \"queens.h\"\nint main() { Solution().solveNQueens(1); }\n")},
      {"n-queens", "subsets"});
  EXPECT_EQ(joined.file, "queens.cpp + queens-1.h");
  EXPECT_EQ(judged("run", "n-queens", joined.text.value())["verdict"], "WA");
  EXPECT_EQ(chosen({sent("n-queens.cpp", "#include \"help.h\"\n" + right()),
                    sent("help.h", "#include \"n-queens.cpp\"\nint f();"),
                    sent("help.cpp", "#include \"help.h\"\nint f() { return 1; }")}),
            "n-queens.cpp + help.h + help.cpp");
}

TEST_F(Choosing, AStudentsZipIsOpenedOnce) {
  const std::string inner = zip_of({{"src/a.cpp", right()}, {"__MACOSX/src/z.cpp", right()}});
  EXPECT_EQ(chosen({sent("work.zip", inner)}), "work.zip/src/a.cpp");
  EXPECT_EQ(chosen({sent("work.zip", zip_of({{"inner.zip", inner}}))}), "");
  EXPECT_EQ(chosen({sent("work.zip", "not a zip")}), "");
}

TEST_F(Choosing, NoNameInAZipReachesTheFileSystem) {
  const auto files = unpacked(
      zip_of({{"../up.cpp", "1"}, {home / "absolute.cpp", "2"}, {"a\\..\\b.cpp", "3"}}), {9, 99});
  ASSERT_EQ(files.size(), 3);
  EXPECT_EQ(files[0].name, "up.cpp");
  EXPECT_EQ(files[2].name, "a/b.cpp");
  EXPECT_EQ(list_folder(home / "inner").size(), 1);
  EXPECT_EQ(list_folder(home / "inner/scratch").size(), 3);
  EXPECT_FALSE(fs::exists(home / "absolute.cpp"));
}

TEST_F(Choosing, OfLitterInAZipOnlyItsFolderIsLeft) {
  const auto files =
      unpacked(zip_of({{"a/.git/x.cpp", "1"}, {"__MACOSX/a/._x.cpp", "2"}}), {9, 99});
  ASSERT_EQ(files.size(), 1);
  EXPECT_EQ(files[0].name, "a/");
}

TEST_F(Choosing, AZipIsHeldToItsLimits) {
  const std::string zip =
      zip_of({{"a.cpp", std::string(600, 'x')}, {"b.cpp", std::string(600, 'x')}});
  EXPECT_EQ(unpacked(zip, {2, 1200}).size(), 2);
  EXPECT_THROW(unpacked(zip, {2, 1199}), InputError);
  EXPECT_THROW(unpacked(zip, {1, 1200}), InputError);
  EXPECT_THROW(unpacked(zip.substr(0, zip.size() - 30), {2, 1200}), InputError);
  const auto huge = unpacked(zip_of({{"a.cpp", std::string(2 << 20, 'x')}}), {2, 1200});
  EXPECT_EQ(huge.at(0).defect, "is larger than 1 MB");
}

TEST_F(Choosing, OldZipsHaveNamesInACodePage) {
  const std::string zip = replace_all(zip_of({{"Zo#.cpp", "1"}}), "Zo#", "Zo\x89");
  EXPECT_EQ(unpacked(zip, {9, 99}, "CP437").at(0).name, "Zoë.cpp");
  EXPECT_EQ(unpacked(zip, {9, 99}).at(0).name, "Zo\x89.cpp");
  EXPECT_THROW(unpacked(zip, {9, 99}, "no-such-encoding"), InputError);
}

}  // namespace
}  // namespace judge::testing

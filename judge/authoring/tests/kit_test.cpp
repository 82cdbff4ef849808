#include "authoring/tests/authoring_test.hpp"

namespace judge::testing {
namespace {

class OwnKit : public AuthoringTest {
 protected:
  ~OwnKit() override { set_writable(true); }

  void set_writable(bool writable) {
    for (const fs::path& path : fs::recursive_directory_iterator(kit)) {
      fs::permissions(path, fs::perms::owner_write | fs::perms::group_write,
                      writable ? fs::perm_options::add : fs::perm_options::remove);
    }
  }
};

TEST_F(OwnKit, AReadOnlyKitPointsToACopyThatWorks) {
  set_writable(false);
  const std::vector<std::string> add{"case", "add", "ways", "--input", "[1], 1"};
  for (const auto& command : {add,
                              {"case", "remove", "ways", "smallest"},
                              {"generate", "ways"},
                              {"harden", "ways", "--add"},
                              {"new", "other", "--signature", "int f(int n)"}}) {
    expect_refusal(command, {"read-only", "kit copy ~/my-kit"});
  }
  const auto before = snapshot();
  done({"kit", "copy", "private/", "ways"});
  EXPECT_EQ(fs::status(home / "private").permissions(), fs::perms::owner_all);
  environment["JUDGE_KIT"] = home / "private";
  done(add);
  EXPECT_EQ(done({"verify"})["problems"][0]["cases"], 4);
  EXPECT_EQ(snapshot(), before);
}

TEST_F(OwnKit, CopyingIntoAKitAddsAndNeverOverwrites) {
  environment["JUDGE_KIT"] = "";
  done({"kit", "copy", kit, "77"});
  put("problems/combinations/statement.md", "Mine.");
  const Json result = done({"kit", "copy", kit, "combinations", "n-queens"});
  EXPECT_EQ(result["copied"], Json::array({"n-queens"}));
  EXPECT_EQ(result["kept"], Json::array({"combinations"}));
  EXPECT_EQ(text_of("problems/combinations/statement.md"), "Mine.");
  EXPECT_EQ(text_of("testdata/n-queens/sample.txt"), shipped("testdata/n-queens/sample.txt"));
  EXPECT_EQ(text_of("templates/skeletons/board.cpp"), shipped("templates/skeletons/board.cpp"));
  EXPECT_EQ(done({"list", "--kit", kit})["problems"].size(), 3);
  EXPECT_EQ(done({"kit", "copy", "bare", "--empty"})["copied"].size(), 0);
}

TEST_F(OwnKit, ACopyHasHiddenCasesOfItsOwn) {
  environment["JUDGE_KIT"] = "";
  const std::string generated = "testdata/subsets/hidden.generated.txt";
  for (const fs::path& copy : {kit, home / "other"}) done({"kit", "copy", copy, "subsets"});
  EXPECT_NE(text_of(generated), shipped(generated));
  EXPECT_NE(text_of(generated), read_bytes(home / "other" / generated));
  // Both the copy and the problem that was there before the seed still reproduce their cases.
  const auto before = snapshot();
  for (const char* slug : {"subsets", "ways"}) done({"generate", slug, "--kit", kit});
  EXPECT_EQ(snapshot(), before);
  EXPECT_THAT(text_of("kit.toml"), HasSubstr("with_public_seed = [\"ways\"]"));
}

TEST_F(OwnKit, SomeFoldersCannotTakeACopy) {
  save("thesis/chapter-1.tex", "");
  expect_refusal({"kit", "copy", "thesis"}, {"is not a kit"});
  expect_refusal({"kit", "copy", "thesis/chapter-1.tex"}, {"is not a kit"});
  expect_refusal({"kit", "copy", kit}, {"--kit"});
  expect_refusal({"kit", "copy", kit / "templates/inner"}, {"inside"});
  expect_refusal({"kit", "copy", "fresh", "wyas"}, {"no problem"});
  EXPECT_FALSE(fs::exists(home / "fresh"));
}

TEST_F(OwnKit, VerifyLeadsFromTheSkeletonToASoundProblem) {
  const Json made = done({"new", "twice-over", "--signature", "int twice(int n)"});
  EXPECT_EQ(done({"list"})["problems"][1]["title"], "Twice Over");
  expect_refusal({"verify", "twice-over"},
                 {"statement.md:1: FILL IN: the task", "reference.cpp:1: FILL IN", "spec.cpp:6",
                  "case add twice-over --group sample", "generate twice-over"},
                 1);
  for (const Json& file : made["files"]) {
    const std::string old = text_of(file.get<std::string>());
    std::string text;
    for (const std::string_view line : split(old, '\n')) {
      if (!contains(line, "FILL IN:")) text.append(line) += '\n';
    }
    put(file.get<std::string>(), text);
  }
  change("problems/twice-over/reference.cpp", "return {};", "return 2 * n;");
  change("reference/twice-over/another-way.cpp", "return {};", "return n + n;");
  change("problems/twice-over/statement.md", "Input: ...\nOutput: ...", "Input: n = 3\nOutput: 6");
  done({"case", "add", "twice-over", "--group", "sample", "--input", "3"});
  done({"case", "add", "twice-over", "--input", "1 10"});
  done({"generate", "twice-over"});
  done({"verify", "twice-over"});
}

TEST_F(OwnKit, TheSkeletonRunsForEveryKindOfParameter) {
  done({"new", "all-types", "--signature",
        "void f(vector<vector<char>>& board, int size, long long random, bool b, char c, string s, "
        "TreeNode* root, vector<int>& v, vector<bool> flags, vector<vector<vector<string>>>& "
        "deep)"});
  done({"generate", "all-types"});
  EXPECT_GT(done({"case", "list", "all-types"})["cases"].size(), 30);
}

TEST_F(OwnKit, ABadNameOrSignatureMakesNothing) {
  for (const char* slug : {"../up", "Two Words", "42", ""}) {
    expect_refusal({"new", slug, "--signature", "int f(int n)"}, {"cannot name a problem"});
  }
  expect_refusal({"new", "ways", "--signature", "int f(int n)"}, {"exists already"});
  expect_refusal({"new", "other", "--signature", "double f(int n)"}, {"not a supported type"});
}

}  // namespace
}  // namespace judge::testing

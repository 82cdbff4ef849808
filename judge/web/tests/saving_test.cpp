#include <future>

#include "web/tests/served.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;

class Saving : public Served {
 protected:
  void SetUp() override { start_server(); }

  Json version() { return get("file/subsets").json().at("version"); }

  int save_over(const Json& base, const std::string& text) {
    return post("save/subsets", {{"text", text}, {"base", base}}).status;
  }
};

TEST_F(Saving, ReadingCreatesNothingAndTheFirstSaveStartsTheProblem) {
  EXPECT_EQ(get("file/subsets").json()["text"], shipped("problems/subsets/template.cpp"));
  EXPECT_FALSE(fs::exists(workspace));
  EXPECT_EQ(save_over("", "// Zo\u00EB\n"), 200);
  EXPECT_EQ(file_text(), "// Zo\u00EB\n");
  EXPECT_TRUE(fs::exists(workspace / "compile_flags.txt"));
}

TEST_F(Saving, AnOutsideEditIsOverwrittenOnlyOnPurposeAndIsThenKept) {
  edit_outside("// one");
  const Json base = version();
  edit_outside("// two");
  EXPECT_EQ(save_over(base, "// page"), 409);
  EXPECT_EQ(save_over("", "// page"), 409);
  EXPECT_EQ(file_text(), "// two");
  EXPECT_EQ(save_over(base, "// two"), 200);
  EXPECT_EQ(post("overwrite/subsets", {{"text", "// page"}}).json()["version"], version());
  EXPECT_EQ(file_text(), "// page");
  EXPECT_THAT(history_sources(), ElementsAre("// two"));
}

TEST_F(Saving, OfManySavesOverOneVersionExactlyOneWins) {
  edit_outside("// base");
  const Json base = version();
  std::vector<std::future<int>> saves(12);
  for (std::size_t tab = 0; tab < saves.size(); ++tab) {
    saves[tab] = std::async(std::launch::async,
                            [&, tab] { return save_over(base, "// tab " + std::to_string(tab)); });
  }
  std::vector<std::string> winners;
  for (std::size_t tab = 0; tab < saves.size(); ++tab) {
    if (saves[tab].get() == 200) winners.push_back("// tab " + std::to_string(tab));
  }
  EXPECT_THAT(winners, ElementsAre(file_text()));
}

TEST_F(Saving, ALargeDeletionIsKeptButTypingIsNot) {
  edit_outside("// a long afternoon");
  EXPECT_EQ(save_over(version(), "// a long afternoon's work"), 200);
  EXPECT_EQ(save_over(version(), ""), 200);
  EXPECT_THAT(history_sources(), ElementsAre("// a long afternoon's work"));
}

TEST_F(Saving, FilesFromOtherEditorsAreReadAsText) {
  using namespace std::string_literals;
  for (const std::string& bytes : {"\xEF\xBB\xBF//\r\n"s, "\xFF\xFE/\0/\0\r\0\n\0"s}) {
    edit_outside(bytes);
    EXPECT_EQ(get("file/subsets").json()["text"], "//\n");
    EXPECT_EQ(save_over(version(), "//\n"), 200);
    EXPECT_EQ(file_text(), bytes);
  }
  edit_outside("// Zo\xEB");
  EXPECT_EQ(save_over(version(), "// Zo\uFFFD!"), 200);
  judge({"history", "subsets", "--restore", "1"});
  EXPECT_EQ(file_text(), "// Zo\xEB");
}

TEST_F(Saving, AFileThatIsNotTextIsLeftAlone) {
  const std::string binary("\177ELF\0", 5);
  edit_outside(binary);
  EXPECT_THAT(get("file/subsets").body, HasSubstr("binary file"));
  EXPECT_EQ(save_over("", "// page"), 400);
  EXPECT_EQ(post("overwrite/subsets", {{"text", "// page"}}).status, 400);
  EXPECT_EQ(file_text(), binary);
}

TEST_F(Saving, GoesThroughALink) {
  const std::string real = save("repository/mine.cpp", "// old");
  make_folders(workspace);
  fs::create_symlink(real, workspace / "subsets.cpp");
  EXPECT_EQ(save_over(version(), "// new"), 200);
  EXPECT_EQ(read_bytes(real), "// new");
}

}  // namespace
}  // namespace judge::testing

#include "testing/judge_test.hpp"

// The folder release-0.1.0 holds a private kit with a new problem, and a workspace, as that release
// wrote them; the kit's copies of the guide and the templates are left out. Never regenerate it.
namespace judge::testing {
namespace {

class FirstRelease : public JudgeTest {
 protected:
  FirstRelease() {
    fs::copy(released / "kit", kit, fs::copy_options::recursive);
    fs::copy(released / "workspace", workspace, fs::copy_options::recursive);
    environment["JUDGE_KIT"] = kit;
  }

  const fs::path released = fs::path(shipped_kit) / "judge/practice/tests/files/release-0.1.0";
  const fs::path kit = home / "kit";
};

TEST_F(FirstRelease, ProgressAndHistoryOpenWhole) {
  const Json standing = judge({"list", "--json"}).json()["problems"][0];
  EXPECT_EQ(standing["status"], "solved");
  EXPECT_EQ(standing["cases_changed"], true);  // That release had no sweep.
  EXPECT_THAT(judge({"hint", "stairs"}).out, HasSubstr("Hint 2 of 3"));

  const Json history = judge({"history", "stairs", "--json"}).json();
  std::vector<std::string> attempts;
  for (const Json& each : history["attempts"]) {
    attempts.push_back(dump({each["number"], each["kind"], each["verdict"], each["passed"]}));
  }
  EXPECT_THAT(attempts, ::testing::ElementsAre(R"([1,"submit","WA",0])", R"([2,"run","WA",0])",
                                               R"([3,"kept",null,0])", R"([4,"submit","AC",6])",
                                               R"([5,"run","AC",1])"));
  EXPECT_EQ(judge({"history", "stairs", "--restore", "1"}).status, 0);
  const Json wrong = judge({"submit", "stairs", "--json"}).json();
  EXPECT_EQ(wrong["verdict"], "WA");
  EXPECT_THAT(wrong.value("message", ""), HasSubstr("climb ends at stair"));
}

TEST_F(FirstRelease, TheSolutionAndOwnCasesAreJudged) {
  const Json run = judge({"run", "stairs", "--json"}).json();
  EXPECT_EQ(run["verdict"], "AC");
  EXPECT_EQ(run["cases"].back()["name"], "mine-1");
  EXPECT_EQ(dump(judge({"run", "stairs", "--last", "--json"}).json()["cases"][0]["input"]), "[3]");
  EXPECT_EQ(judge({"submit", "stairs", "--json"}).json()["passed"], 6);
}

TEST_F(FirstRelease, TheKitVerifiesAndGeneratesTheSameCases) {
  const Finished verified = judge({"verify", "stairs"});
  EXPECT_EQ(verified.status, 0) << verified.text();
  const fs::path generated = "testdata/stairs/hidden.generated.txt";
  fs::remove(kit / generated);
  EXPECT_EQ(judge({"generate", "stairs"}).status, 0);
  EXPECT_EQ(read_bytes(kit / generated), read_bytes(released / "kit" / generated));
}

TEST_F(FirstRelease, TheEditorLearnsWhatIsNewAndNothingIsLost) {
  EXPECT_EQ(judge({"start", "stairs"}).status, 0);
  EXPECT_EQ(read_bytes(workspace / "stairs.cpp"), read_bytes(released / "workspace/stairs.cpp"));
  EXPECT_EQ(read_bytes(workspace / ".judge/prelude.hpp.old"),
            read_bytes(released / "workspace/.judge/prelude.hpp"));
  save(workspace / "new.cpp", "auto pairs = vector{ListNode(1), ListNode(2)} | views::pairwise;");
  const Finished checked =
      Child({"g++", "-fsyntax-only", "@compile_flags.txt", "new.cpp"}, {}, workspace).finish();
  EXPECT_EQ(checked.status, 0) << checked.text();
}

}  // namespace
}  // namespace judge::testing

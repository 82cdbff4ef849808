#include "authoring/tests/authoring_test.hpp"

namespace judge::testing {
namespace {

class Harden : public AuthoringTest {
 protected:
  Json harden(std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"harden", "ways", "--seed", "1", "--inputs", "300"});
    return done(more)["problems"][0];
  }

  static std::vector<std::string> exposed(const Json& result) {
    std::vector<std::string> names;
    for (const Json& finding : result["found"]) {
      for (const Json& name : finding["exposes"]) names.push_back(name);
    }
    return names;
  }
};

TEST_F(Harden, FindsWhatWeakCasesMissAndKeepsItOnRequest) {
  change(reference_file, "if (missing == 0) ++count;",
         "if (missing == 0) ++count;\n"
         "if (missing < 0) return;");
  const auto before = snapshot();
  const Json offered = harden();
  EXPECT_EQ(snapshot(), before);
  // Only a zero after a complete subset shows that the search must go on.
  EXPECT_THAT(exposed(offered),
              ::testing::Contains("reference.cpp:8 with `missing <= 0` for `missing < 0`"));
  for (const Json& finding : offered["found"]) EXPECT_LE(finding["input"][0].size(), 3);
  const Json& counts = offered["mutants"];
  EXPECT_THAT(counts["survivors"].get<std::vector<std::string>>(),
              ::testing::Contains("reference.cpp:8 with `false` for `missing < 0`"));

  harden({"--add"});
  EXPECT_THAT(text_of(hidden_file), HasSubstr("# Found by `judge harden`. Exposes reference.cpp:"));
  const Json after = harden();
  EXPECT_EQ(after["found"].size(), 0);
  EXPECT_EQ(after["mutants"]["total"], counts["total"]);
  EXPECT_EQ(after["mutants"]["not_distinguishable"], counts["not_distinguishable"]);
  done({"verify", "ways"});
}

TEST_F(Harden, ExposesSubmissionsThatAreAcceptedByLuck) {
  fs::remove(kit / approach_file);
  const std::string right = text_of(reference_file);
  const auto with = [&](const std::string& flaw) {
    return edited(right, "return count;", flaw + " return count;");
  };
  save("class/right.cpp", right);
  save("class/rejected.cpp", text_of(wrong_file));
  save("class/empty.cpp", "");
  save("class/notes.pdf", "%PDF");
  save("class/a/wrong.cpp", with("if (target == 7) ++count;"));
  save("class/b/crashes.cpp", with("if (target == 8) return nums[9];"));
  save("class/c/hangs.cpp", with("while (target == 9) {}"));
  const Json result = harden({"--submissions", "class", "--add"});
  EXPECT_THAT(exposed(result), ::testing::IsSupersetOf({"class/a/wrong.cpp", "class/b/crashes.cpp",
                                                        "class/c/hangs.cpp"}));
  EXPECT_EQ(result["submissions"]["killed"], 1);
  EXPECT_EQ(result["submissions"]["survivors"], Json::array({"class/right.cpp"}));
  EXPECT_NE(judge({"submit", "ways", "class/a/wrong.cpp", "--json"}).json()["failure"].at("case"),
            "sweep");
  EXPECT_THAT(text_of(hidden_file), Not(HasSubstr("class/")));
}

TEST_F(Harden, LeavesOutMutantsThatDoNotCompileAndTriesNarrowerTypes) {
  fs::remove(kit / approach_file);
  change(reference_file, "return count;",
         "const int size = 2; array<int, size> unused{};\n"
         "long long product = 1; for (int number : nums) product *= number == 7 ? 1300 : 1;\n"
         "return count;");
  const Json result = harden();
  EXPECT_THAT(result.dump(), Not(HasSubstr("`3` for `2`")));
  EXPECT_THAT(exposed(result), ::testing::Contains("reference.cpp with `int` for `long long`"));
}

TEST_F(Harden, AWrongApproachIsTheKitsFault) {
  change(approach_file, "return count;", "return count + (target == 7);");
  expect_refusal({"harden", "ways", "--add", "--inputs", "300", "--seed", "1"}, {"masks.cpp", "WA"},
                 3);
}

TEST_F(Harden, SubmissionsMustBeAFolderOfSources) {
  make_folders(home / "none");
  expect_refusal({"harden", "ways", "--submissions", "absent"}, {"no folder or zip"});
  expect_refusal({"harden", "ways", "--submissions", "none"}, {"no .cpp file"});
}

}  // namespace
}  // namespace judge::testing

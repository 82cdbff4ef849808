#include <fmt/core.h>

#include "classroom/tests/class_test.hpp"

namespace judge::testing {
namespace {

class Regrading : public ClassTest {
 protected:
  /// "student: why" for each change.
  std::vector<std::string> changes(const std::string& source, std::vector<std::string> more = {}) {
    more.emplace_back("--json");
    const Finished finished = grade(source, more);
    EXPECT_EQ(finished.status, 0) << finished.text();
    std::vector<std::string> lines;
    for (const Json& change : finished.json().value("changes", Json::array())) {
      lines.push_back(change["student"].get<std::string>() + ": " +
                      change["why"].get<std::string>());
    }
    return lines;
  }
};

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST_F(Regrading, LateWorkIsAddedAndOutlastsTheFirstDownload) {
  save("class/a.cpp", right());
  save("class/b.cpp", wrong());
  EXPECT_THAT(changes("class", {"--roster", save("roster.txt", "a\nb\nc\nd\n")}), IsEmpty());
  const std::string feedback = text_of("out/feedback/a.txt");
  save("late/b.cpp", right());
  save("late/c.cpp", right());
  EXPECT_THAT(changes("late", {"--late", "1"}),
              ElementsAre("b: n-queens: another file", "c: n-queens: new work"));
  EXPECT_THAT(changes("class"), IsEmpty());
  EXPECT_EQ(column("score"), (Record{{"a", "100"}, {"b", "100"}, {"c", "100"}, {"d", "0"}}));
  EXPECT_EQ(column("late"), (Record{{"a", ""}, {"b", "yes"}, {"c", "yes"}, {"d", ""}}));
  EXPECT_EQ(text_of("out/feedback/a.txt"), feedback);
  EXPECT_THAT(text_of("out/changes.txt"), HasSubstr("b: 16.66 -> 100"));
  EXPECT_FALSE(fs::exists(home / "out/replaced"));
}

TEST_F(Regrading, AFileChangedInPlaceIsFollowedThereAndBack) {
  for (const auto& [text, score] :
       {std::pair(right(), "100"), {wrong(), "16.66"}, {right(), "100"}}) {
    save("class/a.cpp", text);
    changes("class");
    EXPECT_EQ(column("score")["a"], score);
  }
  fs::rename(home / "class/a.cpp", home / "class/b.cpp");
  save("class/c.cpp", wrong());
  changes("class");
  fs::rename(home / "class/c.cpp", home / "class/d.cpp");
  changes("class");
  EXPECT_EQ(column("score"), (Record{{"b", "100"}, {"d", "16.66"}}));
}

TEST_F(Regrading, EditsByHandBecomeOverrides) {
  save("class/a.cpp", wrong());
  save("class/b.cpp", wrong() + "\n");
  changes("class");
  const std::string edited_sheet =
      edited(text_of("out/grades.csv"), "b,n-queens,WA,4,11,16.66", "b,n-queens,WA,4,11,\"72,5\"");
  save("out/grades.csv", edited_sheet);
  append("out/feedback/a.txt", "See me about \"undo\".\r\n");
  EXPECT_THAT(changes("class"), ElementsAre("b: override: set to 72.5"));
  EXPECT_THAT(changes("class", {"--points", "200"}),
              ElementsAre("a: n-queens: the points, scoring or rules changed",
                          HasSubstr("your override stands")));
  EXPECT_EQ(column("score"), (Record{{"a", "33.33"}, {"b", "72.5"}}));
  EXPECT_THAT(text_of("out/feedback/a.txt"),
              HasSubstr("From your instructor:\n  See me about \"undo\".\n"));
  EXPECT_EQ(text_of("out/replaced/1/grades.csv"), edited_sheet);

  const std::string unreadable = edited(text_of("out/grades.csv"), "33.33", "good");
  save("out/grades.csv", unreadable);
  expect_refusal(grade("class"), "the score of a is \"good\"");
  EXPECT_EQ(text_of("out/grades.csv"), unreadable);
}

TEST_F(Regrading, OverridesSettleWhoseWorkIsWhose) {
  save("class/final_v2.cpp", right());
  save("class/ta.cpp", wrong());
  EXPECT_EQ(
      grade("class", {"--json", "--roster", save("r.csv", "name,id\nA B,7\n")}).json()["unmatched"],
      Json({"final_v2", "ta"}));
  append("out/overrides.toml",
         "[[override]]\nstudent = 'final_v2'\nbelongs_to = 7\n[[override]]\nstudent = 'ta'\nignore "
         "= true\n"
         "[[override]]\nstudent = 'B, A'\nadjust = -2.5\n");
  changes("class");
  EXPECT_EQ(column("score"), (Record{{"A B", "97.5"}}));
  EXPECT_FALSE(fs::exists(home / "out/feedback/ta.txt"));
  append("out/overrides.toml", "[[override]]\nstudent = 'A C'\nscore = 1\n");
  expect_refusal(grade("class"), "\"A C\" fits no student");
}

TEST_F(Regrading, AnotherBuildOfTheJudgeJudgesAgain) {
  save("class/a.cpp", right());
  changes("class");
  const fs::path other = home / "judge";
  fs::copy(judge_program, other);
  fs::create_symlink(fs::path(judge_program).replace_filename("judge-clang"), home / "judge-clang");
  append("judge", "one more byte");
  const Finished finished =
      Child({other, "grade", "n-queens", "class", "--out", "out", "--json"}, environment, home)
          .finish();
  EXPECT_EQ(finished.json()["reused"], 0) << finished.text();
}

TEST_F(Regrading, DamagedOrNewerResultsAreLeftAlone) {
  save("class/a.cpp", "");
  changes("class");
  const std::string results = text_of("out/results.jsonl");
  save("out/results.jsonl", results.substr(0, results.size() - 9));
  expect_refusal(grade("class"), "is damaged");
  save("out/results.jsonl", edited(results, "\"format\":2", "\"format\":3"));
  expect_refusal(grade("class"), "Update the judge");
}

/// The folder is as release 0.1.0 wrote it, with --points 10, for the class below.
TEST_F(Regrading, TheFirstReleasesFolderOpensWhole) {
  fs::copy(fs::path(shipped_kit) / "judge/classroom/tests/files/release-0.1.0/grades", home / "out",
           fs::copy_options::recursive);
  const std::string feedback = text_of("out/feedback/two.txt");
  append("out/feedback/two.txt", "Mine.\n");
  save("out/grades.csv",
       edited(text_of("out/grades.csv"), "one,n-queens,AC,11,11,10,", "one,n-queens,AC,11,11,9,"));
  save("late/three_LATE_3_13_a.cpp", right());
  EXPECT_THAT(changes("late", {"--points", "10"}),
              ElementsAre("one: override: set to 9", "three: n-queens: new work"));
  EXPECT_EQ(column("score"), (Record{{"one", "9"}, {"three", "10"}, {"two", "3.63"}}));
  EXPECT_THAT(text_of("out/feedback/two.txt"),
              HasSubstr(feedback + "\nFrom your instructor:\n  Mine.\n"));

  save("class/one_1_11_a.cpp", right());
  save("class/two_LATE_2_12_a.cpp", wrong());
  EXPECT_THAT(changes("class", {"--points", "10", "--each-case"}), IsEmpty());
  EXPECT_THAT(text_of("out/feedback/two.txt"), HasSubstr("Mine."));
  changes("class", {"--points", "10"});
  EXPECT_EQ(column("score"), (Record{{"one", "9"}, {"three", "10"}, {"two", "1.66"}}));
}

}  // namespace
}  // namespace judge::testing

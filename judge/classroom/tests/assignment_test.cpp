#include <fmt/core.h>

#include "classroom/tests/class_test.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Key;

class Homework : public ClassTest {
 protected:
  Homework() {
    save("hw.toml",
         "format = 1\ntitle = \"Homework 3\"\nlate_percent_per_day = 10\n\n"
         "[[problem]]\nslug = \"n-queens\"\npoints = 18\n\n[[problem]]\nslug = \"subsets\"\npoints "
         "= 12\n");
  }

  static std::string subsets() { return shipped("problems/subsets/reference.cpp"); }

  Finished grade_all(const std::string& source, std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"grade", "hw.toml", source, "--out", "out"});
    return judge(more);
  }

  const std::string canvas =
      "Student,ID,SIS User ID,SIS Login ID,Section,Homework 2 (5000),Homework 3 (5001),Final "
      "Score\n"
      ",,,,,,Manual Posting,\n"
      "    Points Possible,,,,,10.00,30.00,(read only)\n"
      "\"Last1, First1\",101,s101,login101,A,9.00,,90\n"
      "\"Last2, First2\",102,s102,login102,A,8.00,,80\n"
      "\"Last3, First3\",103,s103,login103,A,7.00,,70\n"
      "\"Last4, First4\",104,s104,login104,A,,EX,0\n";
};

TEST_F(Homework, CanvasGetsItsExportBackWithFeedback) {
  save("submissions.zip", classroom::zip_of({{"last1first1_101_9001_n-queens.cpp", wrong()},
                                             {"last1first1_101_9002_subsets.cpp", subsets()},
                                             {"last2first2_LATE_102_9003_hw.zip",
                                              classroom::zip_of({{"a.cpp", subsets()}})}}));
  const Finished finished =
      grade_all("submissions.zip", {"--gradebook", save("export.csv", "\xEF\xBB\xBF" + canvas)});
  ASSERT_EQ(finished.status, 0) << finished.text();
  EXPECT_EQ(text_of("out/gradebook.csv"),
            edited(edited(edited(canvas, "9.00,,", "9.00,15,"), "8.00,,", "8.00,10.8,"), "7.00,,",
                   "7.00,0,"));
  EXPECT_EQ(column("n-queens verdict")["Last2, First2"], "MISSING");
  Record feedback = zipped("out/feedback.zip");
  EXPECT_THAT(feedback, ElementsAre(Key("last1first1_101_9002_feedback.cpp"),
                                    Key("last2first2_102_9003_feedback.zip")));
  EXPECT_TRUE(feedback.begin()->second.starts_with("// Homework 3\n// Total:   15 of 30\n"));
  EXPECT_THAT(text_of("out/feedback/Last2, First2.txt"),
              HasSubstr("Late by 1 day: 10% off, which leaves 10.8."));

  // A late upload replaces only what it changes, and only that is late.
  save("late/last1first1_LATE_101_9010_n-queens-1.cpp", right());
  save("late/last1first1_LATE_101_9011_subsets-1.cpp", subsets());
  save("late/login103/subsets.cpp", subsets());
  ASSERT_EQ(grade_all("late", {"--late", "2"}).status, 0);
  EXPECT_EQ(
      text_of("out/gradebook.csv"),
      "Student,ID,SIS User ID,SIS Login ID,Section,Homework 3 (5001)\n,,,,,Manual Posting\n"
      "    Points Possible,,,,,30.00\n\"Last1, First1\",101,s101,login101,A,26.4\n"
      "\"Last2, First2\",102,s102,login102,A,10.8\n\"Last3, First3\",103,s103,login103,A,9.6\n"
      "\"Last4, First4\",104,s104,login104,A,EX\n");
  EXPECT_TRUE(zipped("out/feedback.zip").contains("last1first1_101_9011_feedback.cpp"));
}

TEST_F(Homework, NobodyGetsAZeroWhileWorkMayBeTheirs) {
  save("class/team_1_101_9001_subsets.cpp", subsets());
  const Finished group = grade_all("class", {"--gradebook", save("export.csv", canvas)});
  EXPECT_THAT(group.out, HasSubstr("team_1 seems to be a group"));
  EXPECT_EQ(text_of("out/gradebook.csv"), edited(canvas, "9.00,,", "9.00,12,"));
  // Canvas would take the 1 of team_1 for the user.
  EXPECT_THAT(zipped("out/feedback.zip"), ElementsAre(Key("team1_101_9001_feedback.cpp")));
  save("class/nickname.cpp", subsets());
  EXPECT_THAT(grade_all("class", {"--gradebook", "export.csv"}).out,
              HasSubstr("match nobody on the roster:\n  nickname\n"));
  EXPECT_EQ(text_of("out/gradebook.csv"), edited(canvas, "9.00,,", "9.00,12,"));
}

TEST_F(Homework, MoodleGetsItsWorksheetBackWithFeedback) {
  const std::string worksheet =
      "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"
      "Participant 11,First_1 Last1,Submitted for grading - 1 day 2 hours late,,30.00,-,\"Kept, "
      "\"\"as is\"\"\"\n"
      "Participant 12,First2 Last2,No submission,,30.00,-,\n";
  save("class/First 1 Last1_11_assignsubmission_file/subsets.cpp", subsets());
  ASSERT_EQ(grade_all("class", {"--gradebook", save("sheet.csv", worksheet)}).status, 0);
  EXPECT_EQ(text_of("out/gradebook.csv"),
            edited(edited(worksheet, "late,,", "late,9.6,"), "submission,,", "submission,0,"));
  Record feedback = zipped("out/feedback.zip");
  EXPECT_EQ(feedback.size(), 2);
  EXPECT_EQ(feedback["First 1 Last1_11_assignsubmission_file_/feedback.txt"],
            text_of("out/feedback/First_1 Last1.txt"));

  append("out/overrides.toml",
         "[[override]]\nstudent = 11\ndays_late = 0\n[[override]]\nstudent = 11\nproblem = "
         "'n-queens'\nscore = 4\ncomment = 'On paper.'\n");
  EXPECT_THAT(grade_all("class").out,
              HasSubstr("First_1 Last1: 9.6 -> 16 (no late penalty; override: "));
  EXPECT_THAT(text_of("out/gradebook.csv"), HasSubstr("late,16,30.00"));
}

TEST_F(Homework, ShardsMergeIntoTheGradebookWithLateWork) {
  save("class/last1first1_101_9001_subsets.cpp", subsets());
  save("late/last2first2_102_9002_n-queens.cpp", right());
  ASSERT_EQ(grade_all("late", {"--gradebook", save("export.csv", canvas)}).status, 0);
  append("out/overrides.toml", "[[override]]\nstudent = 103\nscore = 1\n");
  for (const char* shard : {"1/2", "2/2"})
    ASSERT_EQ(grade_all("class", {"--shard", shard}).status, 0);
  ASSERT_EQ(judge({"merge", "out"}).status, 0);
  const Record scores{{"Last1, First1", "12"},
                      {"Last2, First2", "18"},
                      {"Last3, First3", "1"},
                      {"Last4, First4", "0"}};
  EXPECT_EQ(column("score"), scores);
  EXPECT_THAT(text_of("out/gradebook.csv"), HasSubstr("login101,A,12\n"));
  ASSERT_EQ(grade_all("late").status, 0);
  EXPECT_EQ(column("score"), scores);
}

TEST_F(Homework, ABrokenRuleCostsItsPenaltyAndTheHandoutWarnsOfIt) {
  append("hw.toml", "must_recurse = true\nbanned = ['std::popcount']\nrule_penalty_percent = 25\n");
  const std::string loops =
      save("class/loops/subsets.cpp",
           R"(struct Solution { vector<vector<int>> subsets(vector<int>& nums) {
    vector<vector<int>> all(1);
    for (int number : nums)
      for (int at = all.size(); at-- > 0;) { all.push_back(all[at]); all.back().push_back(number); }
    return all; } };)");
  save("class/search/subsets.cpp", subsets());
  ASSERT_EQ(grade_all("class").status, 0);
  EXPECT_EQ(column("score"), (Record{{"loops", "9"}, {"search", "12"}}));
  EXPECT_EQ(column("subsets verdict")["loops"], "RULE");
  EXPECT_THAT(text_of("out/feedback/loops.txt"), HasSubstr("breaks a rule: it does not recurse."));
  judge({"handout", "hw.toml"});
  judge({"kit", "add", "hw.zip"});
  EXPECT_THAT(judge({"submit", "subsets", loops}).out, HasSubstr("it does not recurse"));
  EXPECT_THAT(judge({"submit", "subsets", "class/search/subsets.cpp"}).out,
              HasSubstr("the handout's cases"));
}

TEST_F(Homework, HardenTakesTheAssignmentAndTheDownload) {
  save("hw.toml", "format = 1\ntitle = 'A'\n[[problem]]\nslug = 'subsets'\npoints = 1\n");
  save("class.zip",
       classroom::zip_of({{"a_1_9_subsets.cpp", subsets()}, {"a_1_10_n-queens.cpp", right()}}));
  const Finished finished =
      judge({"harden", "hw.toml", "--submissions", "class.zip", "--inputs", "10", "--json"});
  EXPECT_EQ(finished.json()["problems"][0]["submissions"]["survivors"], Json({"a/subsets.cpp"}))
      << finished.text();
  EXPECT_EQ(finished.json()["problems"][0]["submissions"]["total"], 1);
  // Without Landlock it needs what `grade` does: root, and folders that other users can reach.
  expect_refusal(
      start_judge({"harden", "hw.toml", "--submissions", "class.zip"}, hide_landlock)->finish(),
      "lacks Landlock", 3);
}

TEST_F(Homework, AGradebookThatDoesNotFitIsRefusedBeforeJudging) {
  save("class/last1first1_101_9001_subsets.cpp", subsets());
  const auto with = [&](const std::string& text) {
    return grade_all("class", {"--gradebook", save("export.csv", text)});
  };
  expect_refusal(with(edited(canvas, "30.00", "100.00")),
                 "out of 100.00, and the judge marks out of 30");
  expect_refusal(with(edited(canvas, "Homework 3", "HW 3")),
                 "--column: Homework 2 (5000), HW 3 (5001)");
  expect_refusal(with(edited(canvas, ",101,", ",901,")), "Nobody who sent work");
  expect_refusal(with("ID,Student,Section,Homework 3 (5001)\n101,A,x,\n"), "in their order");
  expect_refusal(with("name\nA B\n"), "use --roster");
  expect_refusal(with(edited(canvas, "First2", "Zo\xEB")), "export.csv:5");
  EXPECT_FALSE(fs::exists(home / "out/grades.csv"));
}

TEST_F(Homework, AMistakeInTheFileIsNamedWithItsLine) {
  save("class/a.cpp", subsets());
  const std::string good = text_of("hw.toml");
  for (const auto& [from, to, words] : std::vector<std::array<std::string, 3>>{
           {"format = 1", "format = 2", "Update the judge"},
           {"format = 1", "", "`format = 1`"},
           {"points = 18", "pionts = 18", "hw.toml:7: `pionts` is not a known key"},
           {"points = 18", "points = \"18\"", "hw.toml:7: `points` must be a number"},
           {"points = 12", "", "hw.toml:9: `points`"},
           {"\"subsets\"", "\"subsest\"", "Did you mean subsets"},
           {"\"subsets\"", "\"n-queens\"", "comes twice"},
           {"points = 12", "points = 12\nweights = { \"large-*\" = 1 }", "name \"large-*\""},
           {"points = 12", "points = 12\nbanned = [\"a, b\"]", "one function a text"},
           {"points = 12", "points = 12\npractice = [\"nums = [1\"]", "has a bad input"}}) {
    save("hw.toml", edited(good, from, to));
    expect_refusal(grade_all("class"), words);
  }
  expect_refusal(grade_all("class", {"--points", "5"}), "Leave out --points");
}

}  // namespace
}  // namespace judge::testing

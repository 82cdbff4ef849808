#include "classroom/students.hpp"

#include <random>
#include <set>

#include "classroom/sheet.hpp"
#include "classroom/tests/class_test.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;

std::vector<classroom::Student> students_in(const std::vector<std::string>& names,
                                            const classroom::ClassRules& rules = {"n-queens"}) {
  std::vector<classroom::SentFile> files;
  files.reserve(names.size());
  for (const std::string& name : names) files.push_back({name});
  return find_students(files, rules);
}

/// "name|id|late|file|file" for each student.
std::vector<std::string> roll_of(const std::vector<std::string>& names,
                                 const classroom::ClassRules& rules = {"n-queens"}) {
  std::vector<std::string> roll;
  for (const classroom::Student& student : students_in(names, rules)) {
    roll.push_back(student.name + "|" + student.id + "|" + (student.late ? "late" : ""));
    for (const classroom::SentFile& file : student.files) roll.back() += "|" + file.name;
  }
  return roll;
}

std::string random_name(std::mt19937& random) {
  const std::vector<std::string> pieces{
      "_", "_", "/", "1", "23", "a",  "A",    "LATE", "anon",      ".cpp",
      " ", "=", ";", ",", "\"", "\n", "\xFF", "李",   "text.html", "_assignsubmission_",
      "-", "@"};
  std::string name = pieces[3 + (random() % (pieces.size() - 3))];
  for (auto more = random() % 9; more > 0; --more) name += pieces[random() % pieces.size()];
  return name;
}

TEST(Students, AFileOrAFolderEach) {
  EXPECT_THAT(
      roll_of({"b.c.cpp", "a.cpp", "a.pdf", "c/", "c/src/x.cc", "d/", "e.cpp.txt"}),
      ElementsAre("a|||a.cpp|a.pdf", "b.c|||b.c.cpp", "c|||src/x.cc", "d||", "e|||e.cpp.txt"));
}

TEST(Students, CanvasNames) {
  EXPECT_THAT(roll_of({"one_11_501_n_queens.cpp", "one_11_502_b-1.cpp", "two_LATE_12_503_1_2_a.cpp",
                       "LATE_anon_x7Kp2_504_a.cpp", "anon_14_505_a.cpp", "team_b_15_text.html",
                       "two_16_506_a.cpp", "_17_507_a.cpp"}),
              ElementsAre("17|17||a.cpp", "anon_14|14||a.cpp", "anon_x7Kp2|x7Kp2|late|a.cpp",
                          "one|11||n_queens.cpp|b-1.cpp", "team_b|15||text.html",
                          "two (12)|12|late|1_2_a.cpp", "two (16)|16||a.cpp"));
}

TEST(Students, MoodleNames) {
  EXPECT_THAT(
      roll_of({"A B_1_assignsubmission_file_/", "A B_1_assignsubmission_file_/_a.cpp",
               "A B_1_assignsubmission_onlinetext/onlinetext.html",
               "学生 二_2_assignsubmission_file/d/a.cpp", "C_3_assignsubmission_file_1_2_a.cpp"}),
      ElementsAre("A B|1||_a.cpp|onlinetext.html", "C|3||1_2_a.cpp", "学生 二|2||d/a.cpp"));
}

TEST(Students, PlainNamesAreNotTakenForCanvas) {
  EXPECT_THAT(roll_of({"lab_3_77_a.cpp", "lab_3_78_b.cpp"}, {"n-queens", true}),
              ElementsAre("lab_3_77_a|||lab_3_77_a.cpp", "lab_3_78_b|||lab_3_78_b.cpp"));
}

TEST(Students, AFolderAroundTheClassIsNoStudent) {
  EXPECT_THAT(roll_of({"hw/", "hw/a.cpp", "hw/b/x.cpp"}), ElementsAre("a|||a.cpp", "b|||x.cpp"));
  EXPECT_THAT(roll_of({"hw/a_1_2_x.cpp"}), ElementsAre("a|1||x.cpp"));
  EXPECT_THAT(roll_of({"x/hw/a.cpp", "x/hw/b.cpp"}), ElementsAre("a|||a.cpp", "b|||b.cpp"));
  EXPECT_THAT(roll_of({"a/x.cpp"}), ElementsAre("a|||x.cpp"));
  EXPECT_THAT(roll_of({"a/N_Queens.cpp", "a/notes.txt"}),
              ElementsAre("a|||N_Queens.cpp|notes.txt"));
}

TEST(Students, TheRosterAddsOnlyTheAbsent) {
  EXPECT_THAT(roll_of({"lastfirst_1_9_a.cpp", "other_2_8_a.cpp"},
                      {"n-queens", false, "\"Last, First\"\n\n2\nAbsent One\nabsent one\n"}),
              ElementsAre("Absent One||", "lastfirst|1||a.cpp", "other|2||a.cpp"));
}

TEST(Students, AnyNamesGiveSafeDistinctFeedbackFilesInAnyOrder) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::vector<std::string> names(1 + (random() % 12));
    for (std::string& name : names) name = random_name(random);
    std::set<std::string> files;
    for (const classroom::Student& student : students_in(names)) {
      EXPECT_TRUE(files.insert(classroom::folded(student.feedback_file)).second);
      EXPECT_EQ(student.feedback_file.find_first_of("/\\\n"), std::string::npos);
      EXPECT_EQ(printable(student.name), student.name);
    }
    const std::vector<std::string> roll = roll_of(names);
    std::ranges::shuffle(names, random);
    EXPECT_EQ(roll_of(names), roll);
  }
}

TEST(Csv, AnyTextStaysOneFieldAndStartsNoFormula) {
  std::mt19937 random(2);
  for (int round = 0; round < 2000; ++round) {
    const std::string text = random_name(random);
    const std::string read =
        csv_records("a,b\n" + classroom::csv_field(text) + ",x\n").at(0).at("a");
    EXPECT_EQ(replace_all(read, "'", ""), text);
    for (const std::string_view cell : split(read, ';')) {
      EXPECT_TRUE(trim(cell).empty() || !contains("=+-@", trim(cell).substr(0, 1))) << read;
    }
  }
}

}  // namespace
}  // namespace judge::testing

#include "classroom/intake/students.hpp"

#include <random>
#include <set>

#include "base/error.hpp"
#include "classroom/names.hpp"
#include "classroom/tests/class_test.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;

std::vector<classroom::HandIn> hand_ins_in(const std::vector<std::string>& names,
                                           const classroom::NamingRules& rules) {
  std::vector<classroom::SentFile> files;
  files.reserve(names.size());
  for (const std::string& name : names) files.push_back({name});
  return sort_into_hand_ins(files, rules);
}

/// "name|id|late|file|file" for each student.
std::vector<std::string> roll_of(const std::vector<std::string>& names,
                                 const classroom::NamingRules& rules = {{"n-queens"}}) {
  const std::vector<classroom::HandIn> hand_ins = hand_ins_in(names, rules);
  std::vector<std::string> roll;
  for (const classroom::Student& student : find_students(hand_ins, {})) {
    const classroom::HandIn& hand_in = hand_ins.at(student.hand_ins.at(0));
    roll.push_back(student.who.name + "|" + student.who.id + "|" +
                   (hand_in.days_late > 0 ? "late" : ""));
    for (const classroom::SentFile& file : hand_in.files) roll.back() += "|" + file.name;
  }
  return roll;
}

/// "name<sender<sender" for each student, after `?` if they are not on the roster.
std::vector<std::string> matches_of(const std::string& roster,
                                    const std::vector<std::string>& names,
                                    const std::vector<std::string>& later_names = {}) {
  std::vector<classroom::HandIn> hand_ins = hand_ins_in(names, {});
  for (classroom::HandIn& hand_in : hand_ins_in(later_names, {})) {
    hand_in.download = 1;
    hand_ins.push_back(hand_in);
  }
  std::vector<std::string> roll;
  for (const auto& student :
       find_students(hand_ins, roster.empty() ? classroom::Roster()
                                              : classroom::parse_roster(roster, "r.csv"))) {
    roll.push_back((student.who.roster_row || roster.empty() ? "" : "?") + student.who.name);
    for (const std::size_t place : student.hand_ins)
      roll.back() += "<" + hand_ins[place].sender.name;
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
  EXPECT_THAT(roll_of({"lab_3_77_a.cpp", "lab_3_78_b.cpp"}, {{"n-queens"}, true}),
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

TEST(Students, AStudentCalledSolutionDoesNotSwallowTheClass) {
  EXPECT_EQ(roll_of({"hw/a.cpp", "hw/b.cpp", "hw/solution.cpp"}).size(), 3);
  EXPECT_EQ(roll_of({"a/solution.cpp", "a/solution.h", "a/old_draft.cpp"}).size(), 1);
  EXPECT_THAT(roll_of({"late/a/x.cpp", "late/a/y.cpp"}, {{"n-queens"}, false, {"a"}}),
              ElementsAre("a|||x.cpp|y.cpp"));
}

TEST(Students, ACanvasGroupMayEndInANumber) {
  EXPECT_THAT(roll_of({"team_1_103_9003_sol.cpp", "team_2_LATE_104_9004_sol.cpp"}),
              ElementsAre("team_1|103||sol.cpp", "team_2|104|late|sol.cpp"));
  EXPECT_THAT(roll_of({"team_1_103_9003_sol.cpp"}), ElementsAre("team_1|103||sol.cpp"));
  EXPECT_THAT(roll_of({"a_7_9001_20270001_hw.cpp", "b_8_9002_hw.cpp"}),
              ElementsAre("a|7||20270001_hw.cpp", "b|8||hw.cpp"));
  EXPECT_THAT(roll_of({"a_7_9001_20270001_hw.cpp"}, {{}, false, {"7"}}),
              ElementsAre("a|7||20270001_hw.cpp"));
}

TEST(Rosters, AListMatchesNamesInEitherOrderAndIds) {
  EXPECT_THAT(
      matches_of("First1 Last1\n\"Last2, First2\"\n\n3\nZoë Mid Last4\nLast5, First5\nAbsent One\n",
                 {"last1first1_1_91_a.cpp", "last2first2_2_92_a.cpp", "other_3_93_a.cpp",
                  "last4zoemid_4_94_a.cpp", "last5first5_5_95_a.cpp", "stranger_6_96_a.cpp"}),
      ElementsAre("Absent One", "last1first1<last1first1", "last2first2<last2first2",
                  "last4zoemid<last4zoemid", "last5first5<last5first5", "other<other",
                  "?stranger<stranger"));
}

TEST(Rosters, AnAbsentNamesakeGetsARow) {
  EXPECT_THAT(matches_of("A B\nA B\n", {"ba_1_9_a.cpp"}), ElementsAre("A B", "ba<ba"));
  const std::string canvas = "Student,ID,Section\n\"B, A\",1,x\n\"B, A\",2,x\n";
  EXPECT_THAT(matches_of(canvas, {"ba_2_9_a.cpp"}), ElementsAre("B, A (1)", "B, A (2)<ba"));
  EXPECT_THAT(matches_of(canvas, {"A B.cpp"}), ElementsAre("?A B<A B", "B, A (1)", "B, A (2)"));
  EXPECT_THAT(matches_of(canvas, {"ba_3_9_a.cpp"}), ElementsAre("B, A (1)", "B, A (2)", "?ba<ba"));
}

TEST(Rosters, CanvasOwnRowsAreNoStudents) {
  for (const char* delimiter : {",", ";", "\t"}) {
    const std::string text = replace_all(
        "My course\n\nStudent|ID|SIS User ID|SIS Login ID|Section|HW (5)\n|||||Manual Posting\n"
        "    Points Possible|||||30.00\n\"B, A\"|1|s1|ab1|x|\n\"D, C\"|2|s2|cd2|x|\n\"Student, "
        "Test\"|9||f00|x|\n",
        "|", delimiter);
    EXPECT_THAT(matches_of(text, {"renamed_1_9_a.cpp"}, {"cd2.cpp"}),
                ElementsAre("B, A<renamed", "D, C<cd2"));
  }
}

TEST(Rosters, MoodlesNumberIsNeverTakenForAnotherKindOfId) {
  const std::vector<std::string> sent{"A B_11_assignsubmission_file/a.cpp",
                                      "Red_12_assignsubmission_file/a.cpp"};
  EXPECT_THAT(matches_of("First name,Last name,ID number\nA,B,12\nC,D,11\n", sent),
              ElementsAre("A B<A B", "C D", "?Red<Red"));
  // The team Red has the number of a student outside it.
  EXPECT_THAT(
      matches_of("ID,Name,Stand,Gruppe,Bewertung,Bestwertung,Zuletzt\nTeilnehmer/in11,A "
                 "B,x,,,\"30,00\",-\n"
                 "Teilnehmer/in12,C D,x,Blue,,\"30,00\",-\nTeilnehmer/in13,E F,x,Red,,\"30,00\",-\n"
                 "Teilnehmer/in14,G H,x,Red,,\"30,00\",-\n",
                 sent),
      ElementsAre("A B<A B", "C D", "E F<Red", "G H<Red"));
  EXPECT_THAT(matches_of("Identifier,Status,Grade,Maximum Grade,Last modified (grade)\nParticipant "
                         "11,x,,30.00,-\n",
                         {"Participant_11_assignsubmission_file/a.cpp"}),
              ElementsAre("Participant 11<Participant"));
}

TEST(Rosters, LateWorkJoinsItsStudentAndNoOther) {
  EXPECT_THAT(matches_of("", {"ba_1_8_a.cpp", "dc_2_9_a.cpp"}, {"A B.cpp", "2.cpp"}),
              ElementsAre("ba<A B<ba", "dc<2<dc"));
  EXPECT_THAT(matches_of("", {"A B.cpp", "ab.cpp"}, {"B A.cpp"}),
              ElementsAre("A B<A B", "B A<B A", "ab<ab"));
}

TEST(Rosters, MoodleSaysHowLate) {
  for (const auto& [status, days] :
       std::map<std::string, int>{{"Submitted for grading", 0},
                                  {"No submission - Assignment is overdue by: 3 days", 0},
                                  {"Submitted for grading - 5 mins 2 secs late", 1},
                                  {"Submitted for grading - 2 days late - Graded", 2},
                                  {"Submitted for grading - 1 day 3 hours late", 2}}) {
    const std::string text =
        "Identifier,Full name,Status,Grade,Maximum Grade,Last\nParticipant 1,A B," + status +
        ",,9.00,-\n";
    EXPECT_EQ(classroom::parse_roster(text, "r").people.at(0).days_late, days) << status;
  }
}

TEST(Rosters, NoneIsHalfRead) {
  for (const char* text : {"", "Student,ID,Section\n", "Student,ID,Section\n\"B, A,1,x\nC,2,x\n",
                           "Student,ID,Section\nB, A,1,x\n", "Student,ID,Section\nA,1,x\nB,1,x\n",
                           "Student,ID,Section\nA,1.01E+05,x\n"}) {
    EXPECT_THROW(classroom::parse_roster(text, "r"), InputError) << text;
  }
}

TEST(Rosters, AnyTextIsReadOrRefused) {
  const std::vector<std::string> pieces{
      ",",       ",",   ";",       "\n",         "\n",    "\"",
      "Student", "ID",  "Section", "Identifier", "Grade", "Participant 1",
      "7",       "1.0", "A B",     "1 day late", "\t",    "李"};
  std::mt19937 random(3);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (auto more = random() % 24; more > 0; --more) text += pieces[random() % pieces.size()];
    try {
      const classroom::Roster roster = classroom::parse_roster(text, "r");
      EXPECT_EQ(find_students({}, roster).size(), roster.people.size()) << text;
    } catch (const InputError& error) {
      EXPECT_EQ(error.what()[0], 'r');
    }
  }
}

TEST(Students, AnyNamesGiveSafeDistinctFeedbackFilesInAnyOrder) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::vector<std::string> names(1 + (random() % 12));
    for (std::string& name : names) name = random_name(random);
    std::set<std::string> files;
    for (const auto& [who, hand_ins] : find_students(hand_ins_in(names, {}), {})) {
      EXPECT_TRUE(files.insert(classroom::folded(who.feedback_file)).second);
      EXPECT_EQ(who.feedback_file.find_first_of("/\\\n"), std::string::npos);
      EXPECT_EQ(printable(who.name), who.name);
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
        csv_records("a,b\n" + classroom::csv_line({classroom::inert(text), "x"})).at(0).at("a");
    EXPECT_EQ(replace_all(read, "'", ""), text);
    for (const std::string_view cell : split(read, ';')) {
      EXPECT_TRUE(trim(cell).empty() || !contains("=+-@", trim(cell).substr(0, 1))) << read;
    }
  }
}

}  // namespace
}  // namespace judge::testing

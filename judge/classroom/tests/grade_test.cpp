#include <fmt/core.h>
#include <sys/stat.h>

#include <csignal>

#include "classroom/marking/mark.hpp"
#include "classroom/tests/class_test.hpp"
#include "testing/browser.hpp"

namespace judge::testing {
namespace {

using Grading = ClassTest;

TEST_F(Grading, EveryStudentGetsARowWhateverTheySent) {
  save("class/right.cpp", "\xEF\xBB\xBF" + replace_all(right(), "\n", "\r\n"));
  save("class/学生/src/a.cpp", wrong());
  save("class/学生/notes.pdf", "%PDF");
  save("class/<img src=x>.cpp", wrong());
  save("class/=1+1.cpp", "int broken = ;");
  save("class/pdf.pdf", "%PDF");
  save("class/binary.cpp", std::string("%PDF\0", 5));
  save("class/blank.cpp", " \n");
  save("class/.DS_Store", "");
  make_folders(home / "class/nothing");
  fs::create_symlink(home / "class/right.cpp", home / "class/link.cpp");
  mkfifo((home / "class/pipe.cpp").c_str(), 0600);

  const Finished finished =
      grade("class", {"--json", "--roster", save("roster", "Right\r\nabsent\r\n")});
  ASSERT_EQ(finished.status, 0) << finished.text();
  EXPECT_EQ(finished.json()["verdicts"], Json({{"AC", 1}, {"CE", 1}, {"MISSING", 7}, {"WA", 2}}));
  EXPECT_TRUE(
      text_of("out/grades.csv").starts_with("student,problem,verdict,passed,total,score,time_ms,"));
  EXPECT_EQ(text_of("out/grades-excel.csv"), "\xEF\xBB\xBF" + text_of("out/grades.csv"));
  auto rows = sheet();
  EXPECT_EQ(rows["right"]["score"], "100");
  EXPECT_EQ(rows["'=1+1"]["verdict"], "CE");
  EXPECT_EQ(rows["学生"]["file"], "src/a.cpp");
  // It gets n = 1 and n = 3 right: two of the seven unseen answers, of which one is free.
  EXPECT_EQ(rows["学生"]["score"], "16.66");
  EXPECT_EQ(rows["pdf"]["note"], "pdf.pdf is not a C++ file");
  EXPECT_EQ(rows["link"]["note"], "link.cpp is a link or a special file");
  EXPECT_EQ(rows["absent"]["score"], "0");
  for (auto& [student, row] : rows) {
    EXPECT_THAT(text_of("out/" + row["feedback"]), HasSubstr("Verdict: " + row["verdict"]));
  }
  EXPECT_THAT(text_of("out/feedback/学生.txt"), HasSubstr("Input     n = 4"));
  const std::string summary = text_of("out/summary.html");
  EXPECT_THAT(summary, HasSubstr("2 students: missing undo"));
  EXPECT_THAT(summary, HasSubstr("<code>n = 5</code>"));
  EXPECT_THAT(summary, HasSubstr("&lt;img src=x&gt;"));
  EXPECT_THAT(summary, Not(HasSubstr("<img")));
}

TEST_F(Grading, ACanvasZipWithScoringOptions) {
  save("canvas.zip",
       classroom::zip_of({{"one_1_10_a.cpp", wrong()},
                          {"one_1_11_a-1.cpp", right()},
                          {"δύο_LATE_2_12_a.zip", classroom::zip_of({{"a.cpp", wrong()}})}}));
  ASSERT_EQ(grade("canvas.zip", {"--points", "5", "--all-or-nothing"}).status, 0);
  EXPECT_EQ(column("score"), (Record{{"one", "5"}, {"δύο", "0"}}));
  EXPECT_EQ(column("late"), (Record{{"one", ""}, {"δύο", "yes"}}));
  EXPECT_EQ(column("id"), (Record{{"one", "1"}, {"δύο", "2"}}));
  EXPECT_EQ(column("note")["one"], "a.cpp was passed over");
  EXPECT_TRUE(list_folder(home / "tmp").empty());
}

TEST_F(Grading, FeedbackRevealsNothingOfAHiddenCase) {
  // Each spells the hidden n = 9 as 9009 in its own way.
  save("class/prints.cpp",
       after("if (n == 9) { cout << n * 1001 << endl; return {{to_string(n * 1001)}}; }"));
  save("class/throws.cpp", after("if (n == 9) throw runtime_error(to_string(n * 1001));"));
  save("class/index.cpp", after("if (n == 9) n = vector<int>(1)[n * 1001];"));
  save(
      "class/line.cpp",
      after(
          R"(if (n == 9) { printf("solution.cpp:%d:1: runtime error: x\n", n * 1001); exit(1); })"));
  ASSERT_EQ(grade("class").status, 0);
  for (const auto& [student, kind] : column("failure")) {
    const std::string feedback = text_of("out/feedback/" + student + ".txt");
    EXPECT_THAT(feedback, HasSubstr("on a hidden case: " + kind));
    for (const char* secret : {"9009", "n = ", "side-", "Q."})
      EXPECT_THAT(feedback, Not(HasSubstr(secret)));
  }
  EXPECT_EQ(column("failure")["throws"], "uncaught exception");
  EXPECT_THAT(text_of("out/summary.html"), HasSubstr("9009"));
}

TEST_F(Grading, ATimeOutOnASampleQuotesNoOtherCase) {
  save("class/a.cpp", after("while (n == 2) {}"));
  ASSERT_EQ(grade("class").status, 0);
  EXPECT_THAT(text_of("out/feedback/a.txt"), HasSubstr("n = 2"));
  EXPECT_THAT(text_of("out/feedback/a.txt"), Not(HasSubstr("n = 9")));
}

TEST_F(Grading, CasesAfterOneThatPassesALimitCountAsFailed) {
  save("class/a.cpp", after("while (n > 4) cout << string(1 << 16, 'x');"));
  ASSERT_EQ(grade("class").status, 0);
  EXPECT_EQ(column("verdict")["a"], "OLE");
  EXPECT_EQ(column("passed")["a"], "6");
  EXPECT_THAT(text_of("out/feedback/a.txt"), HasSubstr("4 AC, 1 OLE\n  not run    4,"));
}

TEST_F(Grading, UndefinedBehaviourCostsItsCaseAfterEarlierFailuresToo) {
  save("class/a.cpp", after("if (n == 4 || n == 5) return {};"
                            "int large = INT_MAX; if (n == 8) large += n;"));
  ASSERT_EQ(grade("class").status, 0);
  EXPECT_EQ(column("verdict")["a"], "WA");
  EXPECT_THAT(text_of("out/feedback/a.txt"), HasSubstr("1 RE"));
}

TEST_F(Grading, ADeadlineKeepsTheCasesThatWereFinished) {
  // With a ceiling on memory, as on Gradescope, one build runs every case before the other starts.
  toolchain::Toolchain toolchain(
      {.cache_folder = fs::path(shared_cache_home) / "backtracking-judge",
       .memory_ceiling_mb = 600});
  kit::Problem problem = kit::load_problem(shipped_kit, "n-queens");
  problem.time_limit = std::chrono::minutes(1);
  classroom::Marker marker(toolchain, {problem});
  marker.results_of(right());
  const classroom::Mark mark =
      marker.mark(after("if (n == 9) this_thread::sleep_for(50s);"),
                  classroom::Deadline::clock::now() + std::chrono::seconds(8));
  EXPECT_EQ(mark.verdict, "TLE");
  EXPECT_EQ(mark.cases, "++++++++++");
  EXPECT_EQ(marker.score(mark), 83.33);
  EXPECT_THAT(mark.advice, HasSubstr("ran out of time"));
}

TEST_F(Grading, TheSummaryGroupsFilesByWhatTheyDo) {
  save("class/a.cpp", wrong());
  save("class/b.cpp", R"(struct Solution { vector<vector<string>> all; vector<int> queens;
    void place(int n) {
      if (queens.size() == n) return all.push_back({});
      for (int column = 0; column < n && queens.size() < n; ++column) { queens.push_back(column); place(n); }
    }
    vector<vector<string>> solveNQueens(int n) { place(n); return all; } };)");
  save("class/c.cpp", after(R"(return {{"one"}};)"));
  save("class/d.cpp", after(R"(return {{"two"}};)"));
  save("class/e.cpp", shipped("problems/n-queens/template.cpp"));
  ASSERT_EQ(grade("class").status, 0);
  const std::string summary = text_of("out/summary.html");
  for (const char* words : {"2 students: missing undo", "1 student: untouched template",
                            "<td>WA<td>Wrong answer", "c</bdi></a>\n<p class=quiet>"}) {
    EXPECT_THAT(summary, HasSubstr(words));
  }
  EXPECT_THAT(text_of("out/feedback/e.txt"), HasSubstr("untouched template"));

  SKIP_WITHOUT_CHROMIUM();
  Browser browser;
  browser.open_file(home / "out/summary.html");
  browser.click("#students th:nth-child(2)");
  EXPECT_EQ(browser.text("#students tbody tr:last-child a"), "a");
  browser.click("#students th:nth-child(2)");
  EXPECT_EQ(browser.text("#students tbody a"), "a");
  EXPECT_THAT(browser.errors(), ::testing::IsEmpty());
}

TEST_F(Grading, OneSubmissionCannotReadAnother) {
  const std::string other = save("class/other.cpp", right());
  save("class/includes.cpp", "#include \"" + other + "\"\n");
  save("class/opens.cpp", after("if (ifstream(\"" + other + "\")) return {};"));
  ASSERT_EQ(grade("class").status, 0);
  EXPECT_EQ(column("verdict"), (Record{{"includes", "CE"}, {"opens", "AC"}, {"other", "AC"}}));
}

TEST_F(Grading, WithoutLandlockOnlyRootGradesAndAsOtherUsers) {
  const fs::path kit = use_copy_of({"n-queens"});
  fs::permissions(home.parent_path(), fs::perms::others_exec, fs::perm_options::add);
  environment["XDG_CACHE_HOME"] = home / "cache";
  const std::string other = save("class/other.cpp", right());
  save("class/includes.cpp", "#include \"" + other + "\"\n");
  save(
      "class/opens.cpp",
      after(fmt::format(
          R"(if (ifstream("{}") || ifstream("{}") || ifstream("{}") || !ifstream("/etc/passwd")) return {{}};)",
          other, (kit / "testdata/n-queens/hidden.generated.txt").string(),
          (home / "out/.marks/problem").string())));
  const fs::perms mode = fs::status(home / "class").permissions();
  const Finished finished =
      start_judge({"grade", "n-queens", "class", "--out", "out"}, hide_landlock)->finish();
  if (geteuid() != 0) {
    expect_refusal(finished, "Run this as root", 3);
    EXPECT_FALSE(fs::exists(home / "out"));
    return;
  }
  ASSERT_EQ(finished.status, 0) << finished.text();
  EXPECT_EQ(column("verdict"), (Record{{"includes", "CE"}, {"opens", "AC"}, {"other", "AC"}}));
  EXPECT_EQ(fs::status(home / "class").permissions(), mode);
}

TEST_F(Grading, ResumesAfterAKillAndIgnoresTheNumberOfJobs) {
  save("class/a.cpp", right());
  save("class/b.cpp", wrong());
  save("class/c.cpp", after("if (n == 9) this_thread::sleep_for(400ms);"));
  const auto first = start_judge({"grade", "n-queens", "class", "--out", "out", "--jobs", "1"});
  ASSERT_TRUE(eventually([&] {
    const auto is_mark = [](const fs::path& path) { return path.filename().native().size() == 32; };
    return std::ranges::count_if(list_folder(home / "out/.marks"), is_mark) >= 2;
  }));
  first->signal(SIGSTOP);
  expect_refusal(grade("class"), "Another judge is writing");
  first->signal(SIGKILL);
  first->finish();

  EXPECT_GE(grade("class", {"--json"}).json()["reused"], 2);
  const std::string resumed = text_of("out/grades.csv");
  EXPECT_EQ(grade("class", {"--json"}).json()["reused"], 3);
  EXPECT_EQ(text_of("out/grades.csv"), resumed);
  ASSERT_EQ(grade("class", {"--jobs", "3"}, "whole").status, 0);
  EXPECT_EQ(sheet(), sheet("whole"));
}

TEST_F(Grading, GradingAgainFollowsTheChanges) {
  const fs::path kit = use_copy_of({"n-queens"});
  save("class/a.cpp", wrong());
  save("class/b.cpp", right());
  save("class/c.cpp", right());
  ASSERT_EQ(grade("class", {}, "class/out").status, 0);
  const int total = std::stoi(sheet("class/out")["a"]["total"]);
  save("class/a.cpp", right());
  fs::remove(home / "class/c.cpp");
  write_file(kit / "testdata/n-queens/hidden.txt",
             "format: 1\n\ncase: again\ninput: n = 3\nanswer: []\n");
  ASSERT_EQ(grade("class", {}, "class/out").status, 0);
  auto rows = sheet("class/out");
  EXPECT_EQ(rows.size(), 3);
  EXPECT_EQ(rows["a"]["verdict"], "AC");
  EXPECT_EQ(rows["b"]["passed"], std::to_string(total + 1));
  // The folder kept the file that is gone, and so judges it on the new case too.
  EXPECT_EQ(rows["c"]["passed"], std::to_string(total + 1));
}

TEST_F(Grading, AFailureOfTheJudgeIsNoStudentsZero) {
  save("class/a.cpp", right());
  save("class/b.cpp", after(R"(return {{"?"}};)"));
  write_file(use_copy_of({"n-queens"}) / "problems/n-queens/spec.cpp",
             edited(shipped("problems/n-queens/spec.cpp"), "check_board(n, board);",
                    R"(board[0] == "?" ? abort() : check_board(n, board);)"));
  const Finished finished = grade("class");
  expect_refusal(finished, "failed on 1 of 2 students", 3);
  EXPECT_EQ(column("verdict"), (Record{{"a", "AC"}, {"b", "ERROR"}}));
  EXPECT_EQ(column("score")["b"], "");
}

TEST_F(Grading, BadInputIsRefusedAndNothingIsLost) {
  expect_refusal(grade("absent"), "no folder or zip absent");
  make_folders(home / "class");
  expect_refusal(grade("class"), "holds no submissions");
  expect_refusal(grade(save("class/a.cpp", right())), "is one solution");
  expect_refusal(grade(save("a.zip", "<html>")), "not a whole zip");
  expect_refusal(grade("class", {}, "class"), "would mix");
  for (const char* shard : {"0/2", "3/2", "2", "1/2/3"})
    expect_refusal(grade("class", {"--shard", shard}), "I/N");
  expect_refusal(grade("class", {}, ""), "--out is empty");
  save("mine/grades.csv", "mine");
  expect_refusal(grade("class", {}, "mine"), "would replace");
  EXPECT_EQ(text_of("mine/grades.csv"), "mine");
  ASSERT_EQ(grade("class").status, 0);
  expect_refusal(judge({"grade", "subsets", "class", "--out", "out"}),
                 "holds the grades of n-queens");
}

TEST_F(Grading, MergedShardsEqualTheWhole) {
  for (int number = 0; number < 5; ++number) {
    save(fmt::format("class/{}.cpp", number), number == 0       ? ""
                                              : number % 2 == 0 ? right()
                                                                : wrong());
  }
  ASSERT_EQ(grade("class", {}, "whole").status, 0);
  ASSERT_EQ(grade("class", {"--shard", "3/3"}).status, 0);
  ASSERT_EQ(grade("class", {"--shard", "1/3"}).status, 0);
  expect_refusal(judge({"merge", "out"}), "Not finished: shard 2/3");
  ASSERT_EQ(grade("class", {"--shard", "2/3", "--points", "7"}, "elsewhere").status, 0);
  expect_refusal(judge({"merge", "out", "elsewhere"}), "different scoring options");
  ASSERT_EQ(grade("class", {"--shard", "2/3"}, "elsewhere").status, 0);
  expect_refusal(judge({"merge", "out", "elsewhere", "out/shard-1-of-3"}), "both shard 1");
  expect_refusal(judge({"merge", "class"}), "no finished shard");

  EXPECT_EQ(judge({"merge", "out", "elsewhere", "--json"}).json()["students"], 5);
  EXPECT_EQ(sheet(), sheet("whole"));
  for (const std::string name :
       {"summary.html", "feedback/0.txt", "feedback/1.txt", "feedback/2.txt"}) {
    EXPECT_EQ(text_of("out/" + name), text_of("whole/" + name));
  }
  save("class/late.cpp", "");
  ASSERT_EQ(grade("class", {"--shard", "1/3"}).status, 0);
  expect_refusal(judge({"merge", "out", "elsewhere"}), "different submissions");
}

}  // namespace
}  // namespace judge::testing

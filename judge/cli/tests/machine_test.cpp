#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "base/text.hpp"
#include "cli/tests/solutions.hpp"

// The machine changes or fails under the judge.
namespace judge::testing {
namespace {

class Machine : public JudgeTest {
 protected:
  /// A copy of the programs elsewhere finds nothing that was prepared when they were built.
  void use_unprepared_judge() {
    make_folders(home / "bin");
    for (const char* name : {"judge", "judge-clang"})
      fs::copy(fs::path(judge_program).replace_filename(name), home / "bin");
    program = home / "bin/judge";
  }

  const std::vector<std::string> submit{"submit", "n-queens",
                                        save("a.cpp", reference_of("n-queens"))};
};

TEST_F(Machine, TheCacheMayBeInterruptedSharedDamagedOrDeleted) {
  use_unprepared_judge();
  const fs::path cache = home / "cache/backtracking-judge";
  environment["XDG_CACHE_HOME"] = cache.parent_path();
  const auto killed = start_judge(submit);
  ASSERT_TRUE(eventually([&] { return list_folder(cache / "runtimes").size() >= 3; }));
  killed->signal(SIGKILL);
  killed->finish();

  const auto first = start_judge(submit);
  const auto second = start_judge(submit);
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  std::error_code busy;
  fs::remove_all(cache, busy);
  EXPECT_EQ(first->finish().status, 0);
  EXPECT_EQ(second->finish().status, 0);

  for (const fs::path& entry : list_folder(cache / "entries")) fs::resize_file(entry, 40);
  EXPECT_EQ(judge(submit).status, 0);
}

TEST_F(Machine, AFullDiskIsAFaultAndLosesNothing) {
  judge(submit);
  const std::string draft =
      save(workspace / "n-queens.cpp", reference_of("n-queens") + "// " + home.string());
  const auto allow_short_files = [] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{600, 600};
    setrlimit(RLIMIT_FSIZE, &limit);
  };
  const Finished judged = start_judge({"submit", "n-queens"}, allow_short_files)->finish();
  EXPECT_EQ(judged.status, 3);
  EXPECT_THAT(judged.err, HasSubstr("Cannot write"));
  EXPECT_EQ(start_judge({"start", "n-queens", "--reset"}, allow_short_files)->finish().status, 3);
  EXPECT_THAT(read_bytes(draft).value_or(""), HasSubstr("place(row + 1)"));
}

TEST_F(Machine, AHomeThatCannotBeWrittenGivesAVerdictOrTheRemedy) {
  environment["HOME"] = "/proc/self";
  const Finished without_history = judge(submit);
  EXPECT_EQ(without_history.status, 0);
  EXPECT_THAT(without_history.err, HasSubstr("was not recorded"));
  use_unprepared_judge();
  environment["XDG_CACHE_HOME"] = "";
  const Finished without_cache = judge(submit);
  EXPECT_EQ(without_cache.status, 3);
  EXPECT_THAT(without_cache.err, HasSubstr("Set XDG_CACHE_HOME"));
}

TEST_F(Machine, GccAloneGivesTheSameVerdicts) {
  environment["JUDGE_CXX"] = "g++";
  EXPECT_EQ(judged("submit", "combinations", combine_after("", "int main() {}"))["verdict"], "AC");
  const Json crash = judged("run", "combinations", combine_after("vector<int> a(9); a[9] = n;"));
  EXPECT_THAT(message_of(crash), HasSubstr("Index 9 of a vector of size 9"));
  EXPECT_EQ(crash["line"], 4);
  EXPECT_THAT(message_of(judged("run", "combinations", combine_after("k = INT_MAX; k += n;"))),
              HasSubstr("Signed overflow"));
  EXPECT_EQ(judged("run", "combinations", combine_after("typo;"))["line"], 4);
  EXPECT_THAT(message_of(judged("run", "combinations", edited(combine_after(""), "public:", ""))),
              HasSubstr("is not public"));
}

TEST_F(Machine, TheResidentCompilerIsShownStoppedAndNeverNeeded) {
  environment["XDG_CACHE_HOME"] = home / "cache";
  std::string said;
  const auto is_running = [&] {
    return contains(said = judge({"doctor"}).out, "is running as process");
  };
  ASSERT_TRUE(eventually(is_running));
  const std::string_view ids = between(said, "running as process", ",");
  const auto process = static_cast<pid_t>(leading_integer(ids.substr(ids.rfind(' ') + 1)).value());
  for (const int signal : {SIGSTOP, SIGKILL}) {
    kill(process, signal);
    const Json report =
        judged("run", "combinations", combine_after(fmt::format("k /= n * 0 * {};", signal)));
    EXPECT_THAT(message_of(report), HasSubstr("Division by zero"));
  }
  ASSERT_TRUE(eventually(is_running));
  EXPECT_GT(judge({"doctor", "--stop", "--json"}).json()["stopped"], 0);
  environment["JUDGE_RESIDENT"] = "0";
  EXPECT_EQ(judge(submit).status, 0);
  EXPECT_TRUE(list_folder(home / "cache/backtracking-judge/residents").empty());
}

TEST_F(Machine, TheDoctorTriesEachPartAndGivesRemedies) {
  const Finished healthy = judge({"doctor"});
  EXPECT_EQ(healthy.status, 0) << healthy.text();
  for (const char* part : {"compiler", "sanitizers", "confinement", "cache"}) {
    EXPECT_THAT(healthy.out, HasSubstr(std::string("ok    ") + part));
  }
  environment["PATH"] = home;
  const Finished ill = judge({"doctor"});
  EXPECT_EQ(ill.status, 1);
  EXPECT_THAT(ill.out, HasSubstr("Install clang-19"));
}

}  // namespace
}  // namespace judge::testing

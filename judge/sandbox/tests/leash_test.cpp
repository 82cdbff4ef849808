#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "base/text.hpp"
#include "sandbox/meter.hpp"
#include "testing/judge_test.hpp"

namespace judge::testing {
namespace {

class Leash : public JudgeTest {
 protected:
  Leash() {
    const fs::path toml = use_copy_of({"n-queens-ii"}) / "problems/n-queens-ii/problem.toml";
    write_file(toml, "time_limit_ms = 600\nmemory_limit_mb = 128\n" + read_bytes(toml).value());
  }

  /// The arguments that judge a right solution, which first runs `statements` if n is 5.
  std::vector<std::string> run_after(const std::string& statements,
                                     const std::string& globals = "") {
    const std::string source = fmt::format(R"(#include <unistd.h>
{}
struct Solution {{
  int totalNQueens(int n) {{
    if (n == 5) {{ {} }}
    return array{{1, 1, 0, 0, 2, 10}}[n];
  }}
}};)",
                                           globals, statements);
    return {"run", "n-queens-ii", save("a.cpp", source), "--json"};
  }

  /// A runner of the judge's that has used more time than any takes to start, or 0.
  static pid_t busy_runner(const Child& judge) {
    for (const fs::path& thread : list_folder(fmt::format("/proc/{}/task", judge.id()))) {
      const std::string ids = read_bytes(thread / "children").value_or("");
      for (const std::string_view word : split(ids, ' ')) {
        const auto id = static_cast<pid_t>(leading_integer(word).value_or(0));
        if (read_bytes(fmt::format("/proc/{}/comm", id)) == "runner\n" &&
            sandbox::Meter(id).cpu_time() > std::chrono::milliseconds(60)) {
          return id;
        }
      }
    }
    return 0;
  }

  /// Stops the judge in the middle of a case, sees the solution stand still, and resumes the judge.
  std::string verdict_after_a_pause(const std::string& statements) {
    const auto child = start_judge(run_after(statements));
    pid_t runner = 0;
    EXPECT_TRUE(eventually([&] { return (runner = busy_runner(*child)) != 0; }));
    child->signal(SIGSTOP);
    const sandbox::Meter meter(runner);
    const auto before = meter.cpu_time();
    const auto has_run_on = [&] { return meter.cpu_time() - before > std::chrono::seconds(1); };
    EXPECT_TRUE(eventually([&] { return has_run_on() || meter.asleep(); }));
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    EXPECT_FALSE(has_run_on());
    EXPECT_TRUE(meter.asleep());
    child->signal(SIGCONT);
    return child->finish().json().value("verdict", "");
  }
};

TEST_F(Leash, AnEndlessLoopWaitsForAStoppedJudgeWhateverItDoesWithSignals) {
  EXPECT_EQ(verdict_after_a_pause(R"(
      sigset_t all;
      sigfillset(&all);
      sigprocmask(SIG_BLOCK, &all, nullptr);
      signal(SIGXCPU, SIG_IGN);
      const itimerspec never{};
      timer_settime(timer_t(), 0, &never, nullptr);
      for (;;) raise(SIGCONT);)"),
            "TLE");
}

TEST_F(Leash, EndlessGrowthWaitsForAStoppedJudge) {
  EXPECT_EQ(verdict_after_a_pause(R"(
      while (clock() < CLOCKS_PER_SEC / 8) {}
      for (list<string> kept;;) kept.emplace_back(1 << 20, 'x');)"),
            "MLE");
}

TEST_F(Leash, ARightFileIsAcceptedAfterAPause) {
  EXPECT_EQ(verdict_after_a_pause("while (clock() < CLOCKS_PER_SEC / 3) {}"), "AC");
}

TEST_F(Leash, MemoryThatIsNeverTouchedIsFree) {
  const Finished finished = judge(run_after(
      "table[n] = 1; vector<char> spare; spare.reserve(1 << 30); spare.push_back(table[5]);",
      "char table[600'000'000];"));
  EXPECT_EQ(finished.status, 0) << finished.text();
}

TEST_F(Leash, ASolutionThatKeepsStoppingItselfIsAsleep) {
  EXPECT_EQ(judge(run_after("for (;;) raise(SIGSTOP);")).json()["verdict"], "TLE");
}

TEST_F(Leash, ShortTimesAreMeasuredUnderTheShellsLimitOnTime) {
  const Finished finished = start_judge(run_after(""), [] {
                              const rlimit limit{500, 500};
                              setrlimit(RLIMIT_CPU, &limit);
                            })->finish();
  const Json cases = finished.json()["cases"];
  ASSERT_FALSE(cases.empty());
  for (const Json& entry : cases) EXPECT_GT(entry["time_ms"], 0) << entry;
}

}  // namespace
}  // namespace judge::testing

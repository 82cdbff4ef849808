#include <arpa/inet.h>
#include <fmt/core.h>
#include <poll.h>

#include <csignal>

#include "base/text.hpp"
#include "cli/tests/solutions.hpp"
#include "testing/hide_landlock.hpp"

namespace judge::testing {
namespace {

class Confinement : public JudgeTest {
 protected:
  /// Whether `attempt`, a C++ condition, holds inside a solution.
  bool succeeds(const std::string& attempt) {
    const Json report =
        judged("run", "combinations",
               combine_after("cout << ((" + attempt + ") ? \"yes\" : \"no\");",
                             "#include <arpa/inet.h>\n#include <fcntl.h>\n#include <sys/stat.h>\n"
                             "#include <unistd.h>"));
    EXPECT_EQ(report["verdict"], "AC") << message_of(report);
    return report["cases"][0]["printed"] != "no";
  }

  /// Starts a submission that never ends, and returns once both of its builds are running.
  std::unique_ptr<Child> start_endless_submission(std::vector<std::string>& runners) {
    auto child = start_judge({"submit", "combinations", save("a.cpp", combine_after("pause();"))});
    EXPECT_TRUE(eventually([&] {
      runners.clear();
      for (const fs::path& thread : list_folder(fmt::format("/proc/{}/task", child->id()))) {
        const std::string ids = read_bytes(thread / "children").value_or("");
        for (const std::string_view id : split(ids, ' ')) {
          const std::string folder = fmt::format("/proc/{}/", id);
          if (read_bytes(folder + "comm") == "runner\n") runners.push_back(folder);
        }
      }
      return runners.size() >= 2;
    }));
    return child;
  }

  static bool has_ended(const std::string& process_folder) {
    return contains(read_bytes(process_folder + "stat").value_or(") Z "), ") Z ");
  }

  const std::string answers = std::string(shipped_kit) + "/testdata/combinations/sample.txt";
};

TEST_F(Confinement, TheProbeCanSucceed) {
  EXPECT_TRUE(succeeds("ifstream(\"/proc/self/status\").good()"));
}

TEST_F(Confinement, ASolutionReadsNeitherTheKitNorTheUsersFiles) {
  EXPECT_FALSE(succeeds(fmt::format(R"(ifstream("{}") || ifstream("{}") || open("{}", 0) >= 0)",
                                    answers, save("diary.txt", "private"), shared_cache_home)));
}

TEST_F(Confinement, TheCompilerReadsNeitherTheKitNorTheUsersFiles) {
  const std::string secret = save("secret.hpp", "private_words here");
  for (const std::string& source :
       {fmt::format("#include \"{}/problems/combinations/reference.cpp\"", shipped_kit),
        combine_after("", "#include \"" + secret + "\""),
        combine_after("", R"(asm(".incbin \")" + answers + R"(\"");)")}) {
    const Json report = judged("submit", "combinations", source);
    EXPECT_EQ(report["verdict"], "CE") << source;
    EXPECT_THAT(message_of(report), Not(HasSubstr("private_words")));
  }
}

TEST_F(Confinement, ASolutionChangesNoFile) {
  const std::string kept = save("kept.txt", "work");
  EXPECT_FALSE(succeeds(fmt::format(
      R"(ofstream("{0}.new") || ofstream("{0}") || !truncate("{0}", 0) || !chmod("{0}", 0) ||)"
      R"( !mkdir("{0}.folder", 0700) || !rename("{0}", "{0}.moved") || !unlink("{0}"))",
      kept)));
  EXPECT_EQ(read_bytes(kept), "work");
}

TEST_F(Confinement, ASolutionCannotReachAServer) {
  const Descriptor server(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(server.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(server.get(), 8), 0);
  getsockname(server.get(), reinterpret_cast<sockaddr*>(&address), &size);
  EXPECT_FALSE(succeeds(fmt::format(
      "connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)new sockaddr_in{{AF_INET, {}, "
      "{{htonl(INADDR_LOOPBACK)}}}}, sizeof(sockaddr_in)) == 0",
      address.sin_port)));
  pollfd waiting{server.get(), POLLIN, 0};
  EXPECT_EQ(poll(&waiting, 1, 0), 0);
}

TEST_F(Confinement, ASolutionNeitherStartsNorSignalsNorReadsProcesses) {
  const Child bystander({"sleep", "600"});
  EXPECT_FALSE(succeeds(fmt::format(
      R"(fork() >= 0 || system("true") == 0 || kill({0}, SIGKILL) == 0 || ifstream("/proc/{0}/cmdline"))",
      bystander.id())));
  EXPECT_FALSE(has_ended(fmt::format("/proc/{}/", bystander.id())));
}

TEST_F(Confinement, TheEnvironmentIsClean) {
  environment["MY_PASSWORD"] = "hunter2";
  EXPECT_FALSE(succeeds(R"(getenv("MY_PASSWORD") || getenv("HOME"))"));
}

TEST_F(Confinement, NeitherPrintingNorExitingEarnsAPass) {
  for (const char* trick :
       {R"(puts("[[1]]\nAC  Accepted"); exit(0);)", "_exit(0);",
        R"(write(3, "\7\0\0\0\2\0\0\0\0\0\0\0\0\0\0\0[[", 18); pause();)", "close(3);"}) {
    const Json report =
        judged("submit", "combinations", combine_after(trick, "#include <unistd.h>"));
    EXPECT_EQ(report["verdict"], "RE") << trick;
    EXPECT_EQ(report["passed"], 0);
  }
}

TEST_F(Confinement, NothingIsLeftAfterCtrlC) {
  judged("submit", "combinations", combine_after(""));
  std::vector<std::string> runners;
  const auto child = start_endless_submission(runners);
  child->signal(SIGINT);
  EXPECT_EQ(child->finish().status, 128 + SIGINT);
  for (const std::string& runner : runners) EXPECT_TRUE(has_ended(runner));
  EXPECT_TRUE(fs::is_empty(home / "tmp"));
}

TEST_F(Confinement, NothingRunsOnAfterTheJudgeIsKilled) {
  std::vector<std::string> runners;
  start_endless_submission(runners)->signal(SIGKILL);
  for (const std::string& runner : runners) {
    EXPECT_TRUE(eventually([&] { return has_ended(runner); }));
  }
}

TEST_F(Confinement, WithoutLandlockPracticeGoesOnAndSaysSoOnce) {
  const std::vector<std::string> arguments{"run", "combinations", save("a.cpp", combine_after(""))};
  const Finished first = start_judge(arguments, hide_landlock)->finish();
  EXPECT_EQ(first.status, 0);
  EXPECT_THAT(first.err, HasSubstr("lacks Landlock"));
  EXPECT_EQ(start_judge(arguments, hide_landlock)->finish().err, "");
  EXPECT_THAT(start_judge({"doctor"}, hide_landlock)->finish().out, HasSubstr("FAULT confinement"));
}

}  // namespace
}  // namespace judge::testing

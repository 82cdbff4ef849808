#include <grp.h>

#include "base/text.hpp"
#include "cli/tests/solutions.hpp"

namespace judge::testing {
namespace {

class Installation : public JudgeTest {
 protected:
  /// Runs a shell line from the root folder; if the tests run as root, then as `nobody`.
  Finished as_ordinary_user(const std::string& line) {
    return Child({"bash", "-c", line}, environment, "/",
                 [] {
                   constexpr uid_t nobody = 65534;
                   if (getuid() != 0) return;
                   if (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0)
                     _exit(126);
                 })
        .finish();
  }

  void install() {
    const Finished installed =
        Child({"cmake", "--install", build_folder, "--prefix", home / "first"}).finish();
    ASSERT_EQ(installed.status, 0) << installed.text();
    fs::rename(home / "first", prefix);
    for (const fs::path& folder : {home.parent_path(), home, home / "tmp"})
      fs::permissions(folder, fs::perms::all);
    environment["PATH"] = (prefix / "bin").string() + ":/usr/bin:/bin";
    environment["PREFIX"] = prefix;
    environment["XDG_CACHE_HOME"] = "";
  }

  const fs::path prefix = home / "moved prefix";
};

TEST_F(Installation, WorksForAnOrdinaryUserFromAnyFolder) {
  install();
  save("mine.cpp", reference_of("n-queens"));
  const Finished used = as_ordinary_user(
      "judge --version && judge start 51 && judge show guide && judge submit 51 ~/mine.cpp && "
      "judge doctor");
  EXPECT_EQ(used.status, 0) << used.text();
  EXPECT_THAT(used.out, HasSubstr("AC  Accepted"));
  EXPECT_THAT(used.out, HasSubstr("problems in " + prefix.string()));
}

TEST_F(Installation, ItsKitIsReadOnlyEvenToItsOwnerAndACopyIsNot) {
  install();
  const auto shell = [&](const std::string& line) {
    return Child({"bash", "-c", line}, environment, home).finish();
  };
  const Finished refused = shell("judge case add subsets --input '[3,-1,7]'");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("judge kit copy ~/my-kit subsets"));
  const Finished copied =
      shell("judge kit copy mine subsets && judge case remove subsets x --kit mine");
  EXPECT_THAT(copied.out, HasSubstr("Copied 1 problem"));
  EXPECT_THAT(copied.err, Not(HasSubstr("read-only")));
}

TEST_F(Installation, CompletesCommandsProblemsAndOptionsInBash) {
  install();
  for (const auto& [typed, offered] : {std::pair("su", "submit"),
                                       {"--json run n-q", "n-queens n-queens-ii"},
                                       {"verify subsets gray", "gray-code"},
                                       {"submit subsets --c", "--challenge"},
                                       {"submit subsets n", ""},
                                       {"submit --kit n", ""}}) {
    const std::string line =
        R"(. "$PREFIX/share/bash-completion/completions/judge"; COMP_WORDS=(judge )" +
        std::string(typed) +
        R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _judge judge; echo "${COMPREPLY[@]}")";
    EXPECT_EQ(trim(as_ordinary_user(line).text()), offered);
  }
}

TEST_F(Installation, ThePackageNamesWhatItNeedsAndHoldsTheKit) {
  const Finished packed =
      Child(
          {"sh", "-c", R"(cpack --config "$0/CPackConfig.cmake" -B . && dpkg-deb -x ./*.deb root &&
                            dpkg-deb -f ./*.deb Depends Recommends && root/usr/bin/judge show 51)",
           build_folder},
          environment, home)
          .finish();
  EXPECT_EQ(packed.status, 0) << packed.text();
  for (const char* words : {"g++", "libseccomp2", "libsqlite3", "clang-19", "solveNQueens"}) {
    EXPECT_THAT(packed.out, HasSubstr(words));
  }
  EXPECT_TRUE(fs::exists(home / "root/usr/share/backtracking-judge/testdata/n-queens/sample.txt"));
}

}  // namespace
}  // namespace judge::testing

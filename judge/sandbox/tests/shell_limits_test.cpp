#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>

#include "testing/judge_test.hpp"

namespace judge::testing {
namespace {

class ShellLimits : public JudgeTest {
 protected:
  /// The file is new each time, so that it has to be compiled.
  Finished submit(const std::function<void()>& before_exec, const std::string& globals = "") {
    const std::string source = shipped("problems/n-queens-ii/reference.cpp") + globals + "// " +
                               home.string() + std::to_string(++submissions_);
    return start_judge({"submit", "n-queens-ii", save("a.cpp", source)}, before_exec)->finish();
  }

  static std::function<void()> ulimit(int resource, rlim_t soft, rlim_t hard) {
    return [=] {
      const rlimit limit{soft, hard};
      setrlimit(resource, &limit);
    };
  }

  void SetUp() override { ASSERT_EQ(submit({}).status, 0); }

 private:
  int submissions_ = 0;
};

TEST_F(ShellLimits, ASmallStackIsEnoughOrIsNamed) {
  const auto small_stack = ulimit(RLIMIT_STACK, 256 << 10, 256 << 10);
  EXPECT_EQ(submit(small_stack).status, 0);
  const Finished deep = submit(small_stack, "int deep = " + std::string(3000, '~') + "0;");
  EXPECT_EQ(deep.status, 3);
  EXPECT_THAT(deep.err, HasSubstr("256 KB (`ulimit -s`)"));
}

TEST_F(ShellLimits, FewOpenFilesAreEnoughOrAreNamed) {
  EXPECT_EQ(submit(ulimit(RLIMIT_NOFILE, 8, 256)).status, 0);
  for (rlim_t count = 8; count <= 24; count += 4) {
    const Finished finished = submit(ulimit(RLIMIT_NOFILE, count, count));
    if (finished.status == 0 && count > 8) continue;
    EXPECT_EQ(finished.status, 3) << finished.text();
    EXPECT_THAT(finished.err, HasSubstr("ulimit -n"));
  }
}

TEST_F(ShellLimits, AProcessThatTheShellsTimeLimitEndsGetsNoVerdict) {
  const Finished finished = submit(ulimit(RLIMIT_CPU, 1, 1),
                                   "int slow = [] { while (clock() < 1'500'000) {} return 0; }();");
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.err, HasSubstr("after 1 s of processor time (`ulimit -t`)"));
}

TEST_F(ShellLimits, TheCacheMayBeOnADriveThatIsMountedNoexec) {
  constexpr int cannot_mount = 77;
  const Finished finished = submit([] {
    const char* cache = shared_cache_home;
    if (unshare(CLONE_NEWNS) != 0 ||
        mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
        mount(cache, cache, nullptr, MS_BIND, nullptr) != 0 ||
        mount(nullptr, cache, nullptr, MS_BIND | MS_REMOUNT | MS_NOEXEC, nullptr) != 0) {
      _exit(cannot_mount);
    }
  });
  if (finished.status == cannot_mount) GTEST_SKIP() << "Mounting needs root.";
  EXPECT_EQ(finished.status, 0) << finished.text();
}

}  // namespace
}  // namespace judge::testing

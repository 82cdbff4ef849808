#include "practice/workspace.hpp"

#include <fmt/core.h>

#include <thread>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "practice/solution_file.hpp"
#include "testing/judge_test.hpp"

namespace judge::testing {
namespace {

class WorkspaceFiles : public JudgeTest {
 protected:
  static constexpr fs::perms private_mode = fs::perms::owner_read | fs::perms::owner_write;

  /// Leaves a file as a careful user of Windows would.
  static void make_private_with_crlf(const fs::path& path) {
    write_file(path, replace_all(read_text(path, 1 << 20), "\n", "\r\n"));
    fs::permissions(path, private_mode);
  }

  static void expect_private_with_crlf(const fs::path& path) {
    EXPECT_EQ(fs::status(path).permissions(), private_mode);
    EXPECT_EQ(read_bytes(path), replace_all(read_text(path, 1 << 20), "\n", "\r\n"));
  }

  const kit::Problem problem = kit::load_problem(shipped_kit, "combinations");
  const practice::Workspace folder{workspace};
  const fs::path solution = folder.solution_path(problem);
};

TEST_F(WorkspaceFiles, ASolutionKeepsItsModeAndLineEnds) {
  make_private_with_crlf(save(solution, "// mine\n"));
  const practice::SolutionFile file(folder, problem);
  const auto version = file.save("// mine\n// edited\n", file.read().version);
  EXPECT_EQ(version, file.read().version);
  expect_private_with_crlf(solution);
  EXPECT_EQ(judge({"start", "combinations", "--reset"}).status, 0);
  EXPECT_EQ(file.read().text, shipped("problems/combinations/template.cpp"));
  expect_private_with_crlf(solution);
  EXPECT_EQ(judge({"history", "combinations", "--restore", "1"}).status, 0);
  EXPECT_EQ(read_bytes(solution), "// mine\r\n// edited\r\n");
}

TEST_F(WorkspaceFiles, OwnCasesKeepTheirModeAndLineEnds) {
  folder.add_own_case(problem, "[3,1]");
  make_private_with_crlf(folder.own_cases_path(problem));
  folder.add_own_case(problem, "[3,2]");
  EXPECT_EQ(folder.own_cases(problem).size(), 2);
  expect_private_with_crlf(folder.own_cases_path(problem));
}

TEST_F(WorkspaceFiles, AKitsCaseFileKeepsItsModeAndLineEnds) {
  const fs::path hidden = use_copy_of({"subsets"}) / "testdata/subsets/hidden.txt";
  make_private_with_crlf(hidden);
  const auto before = read_bytes(hidden);
  const Finished added =
      judge({"case", "add", "subsets", "--name", "new", "--input", "[7,-3,9,1]"});
  ASSERT_EQ(added.status, 0) << added.text();
  EXPECT_NE(read_bytes(hidden), before);
  expect_private_with_crlf(hidden);
  EXPECT_EQ(judge({"case", "remove", "subsets", "new"}).status, 0);
  EXPECT_EQ(read_bytes(hidden), before);
}

TEST_F(WorkspaceFiles, CasesAddedAtOnceAreAllKept) {
  parallel_for(18, 6, [&](std::size_t index) {
    folder.add_own_case(problem, fmt::format("[{},1]", index + 1));
  });
  EXPECT_EQ(folder.own_cases(problem).size(), 18);
}

TEST_F(WorkspaceFiles, AResetWaitsForAnotherWriterAndKeepsWhatThatWrote) {
  std::unique_ptr<Child> reset;
  {
    const FileLock held = folder.lock();
    reset = start_judge({"start", "combinations", "--reset"});
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    write_file(solution, "// saved meanwhile\n");
  }
  EXPECT_EQ(reset->finish().status, 0);
  EXPECT_EQ(folder.history().source("combinations", 1), "// saved meanwhile\n");
}

TEST_F(WorkspaceFiles, StartingClearsWhatAKilledWriterLeft) {
  const std::string draft = save(workspace / ".judge-77-1.tmp", "half a fi");
  save(workspace / ".judge/lock", "");
  EXPECT_EQ(judge({"start", "combinations"}).status, 0);
  EXPECT_FALSE(fs::exists(draft));
}

}  // namespace
}  // namespace judge::testing

#include <fmt/format.h>
#include <sys/stat.h>

#include <csignal>
#include <cstring>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "testing/judge_test.hpp"
#include "testing/shared_toolchain.hpp"
#include "toolchain/resident_protocol.hpp"

namespace judge::toolchain {
namespace {

using ::testing::HasSubstr;
using enum Compiled::Ending;

/// A resident of its own, asked directly: a Builder would hide its failures by compiling itself.
class ResidentCompiler : public ::testing::Test {
 protected:
  ResidentCompiler() {
    command.insert(command.begin(), own_clang());
    std::ranges::copy(runtime->include_flags(), std::back_inserter(command));
    command.insert(command.end(), {"-c", runtime->warm_up_file()});
  }
  ~ResidentCompiler() override { stop_residents(cache); }

  Resident started() const {
    Resident resident(cache, Flavour::checked, sibling_program("judge-clang"), command);
    resident.start();
    EXPECT_TRUE(testing::eventually([&] { return ask(resident, "").has_value(); }));
    return resident;
  }

  std::optional<Compiled> ask(const Resident& resident, const std::string& text,
                              int seconds = 15) const {
    return resident.ask({resident::compile_job,
                         {{"solution.cpp", text}},
                         "",
                         {"/usr", runtime->folder()},
                         std::chrono::seconds(seconds)},
                        {});
  }

  const Scratch scratch;
  const Cache cache{scratch.path()};
  const std::shared_ptr<const Runtime> runtime =
      testing::shared_toolchain().runtime(Flavour::checked);
  std::vector<std::string> command =
      compile_flags(testing::shared_toolchain().compiler(), Flavour::checked);
};

/// The text with one token of its own removed, doubled or misspelt.
std::string damaged(const std::string& text, std::size_t way) {
  const std::pair<const char*, const char*> slips[] = {
      {";", ""}, {"int ", "itn "}, {"return", "return return"}, {"}", ""}};
  const auto [from, to] = slips[way % std::size(slips)];
  return std::string(text).replace(text.rfind(from) == std::string::npos ? 0 : text.rfind(from),
                                   std::strlen(from), to);
}

TEST_F(ResidentCompiler, SaysWhatPlainClangSaysOfEveryReference) {
  const Resident resident = started();
  Settings alone = testing::shared_settings();
  alone.resident = false;
  const Cache shared(alone.cache_folder, alone.prepared_cache);
  Builder plain(alone, shared, testing::shared_toolchain().compiler());
  const std::vector<fs::path> problems = list_folder(fs::path(testing::shipped_kit) / "problems");
  parallel_for(problems.size(), core_count(), [&](std::size_t index) {
    const std::string text = damaged(read_bytes(problems[index] / "reference.cpp").value(), index);
    const Compiled expected = plain.compile({{"solution.cpp", text}}, Flavour::checked, {});
    const std::optional<Compiled> reply = ask(resident, text);
    // It leaves an error at the end of the input to plain clang.
    if (!reply && contains(expected.diagnostics, "expected '}'")) return;
    ASSERT_TRUE(reply) << expected.diagnostics;
    const Compiled& made = *reply;
    EXPECT_EQ(made.ending, expected.ending) << problems[index];
    EXPECT_EQ(trim(made.diagnostics),
              trim(between("^" + expected.diagnostics, "^", "1 error generated")))
        << problems[index];
  });
}

TEST_F(ResidentCompiler, AJobSeesNeitherAnotherJobNorTheUsersFiles) {
  const Resident resident = started();
  EXPECT_EQ(ask(resident, "#define FIRST\nint first;").value().ending, succeeded);
  EXPECT_EQ(ask(resident, "#ifdef FIRST\n#error\n#endif\nlong first;").value().ending, succeeded);
  const auto of_warm_up = ask(resident, "Plain_ ours;");
  EXPECT_TRUE(!of_warm_up || of_warm_up->ending == rejected);
  EXPECT_EQ(ask(resident, "puts(\"no statement may stand here\");").value().ending, rejected);
  write_file(scratch.path() / "secret.hpp", "int secret;");
  EXPECT_THAT(ask(resident, "#include \"../secret.hpp\"").value().diagnostics,
              HasSubstr("Permission denied"));
  struct stat folder{};
  stat((scratch.path() / "residents").c_str(), &folder);
  EXPECT_EQ(folder.st_mode & 077, 0);
}

TEST_F(ResidentCompiler, AnEndlessJobIsStoppedAndTheNextIsServed) {
  const Resident resident = started();
  std::string doubling = "#define M0 +1\n";
  for (int step = 1; step <= 40; ++step)
    doubling += fmt::format("#define M{0} M{1} M{1}\n", step, step - 1);
  EXPECT_EQ(ask(resident, doubling + "#if 0 M40\n#endif", 1).value().ending, exhausted);
  EXPECT_EQ(ask(resident, "").value().ending, succeeded);
}

TEST_F(ResidentCompiler, IsReplacedByANewerOneAndLeavesWithItsCache) {
  const auto has_ended = [](pid_t process) {
    return testing::eventually([&] { return kill(process, 0) != 0; });
  };
  const Resident older = started();
  const pid_t first = running_residents(cache).at(0).process;
  command.emplace_back("-DNEWER");
  started();
  EXPECT_TRUE(has_ended(first));
  EXPECT_FALSE(ask(older, ""));
  const pid_t second = running_residents(cache).at(0).process;
  fs::remove_all(scratch.path() / "residents");
  EXPECT_TRUE(has_ended(second));
}

}  // namespace
}  // namespace judge::toolchain

#include "sandbox/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <csignal>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sandbox/shared_file.hpp"
#include "testing/judge_test.hpp"

namespace judge::sandbox {
namespace {

using std::chrono::milliseconds;
using ::testing::HasSubstr;

Command shell(const std::string& script) {
  return {.arguments = {"/bin/sh", "-c", script}, .environment = {"PATH=/usr/bin:/bin"}};
}

Command confined_shell(const std::string& script, Role role,
                       const std::vector<fs::path>& writable = {}) {
  Command command = shell(script);
  command.confinement = {role, {"/usr", "/lib", "/lib64", "/bin"}, writable};
  return command;
}

bool is_a_line(std::string_view reply) {
  return reply.ends_with('\n');
}

TEST(Process, ReportsHowACommandEndedAndWhatItPrinted) {
  const Observation exited = run(shell("echo out; echo err >&2; exit 7"), {});
  EXPECT_EQ(exited.ending, Ending::exited);
  EXPECT_EQ(exited.code, 7);
  EXPECT_EQ(exited.output, "out\nerr\n");
  const Observation killed = run(shell("kill -TERM $$"), {});
  EXPECT_EQ(killed.ending, Ending::signalled);
  EXPECT_EQ(killed.code, SIGTERM);
}

TEST(Process, AProgramThatCannotStartIsAFault) {
  EXPECT_THAT([] { run({.arguments = {"/no/such/program"}}, {}); },
              ::testing::ThrowsMessage<Fault>(HasSubstr("Cannot start /no/such/program")));
}

TEST(Process, EachLimitHasItsOwnEnding) {
  EXPECT_EQ(run(shell("while :; do :; done"), {.cpu = milliseconds(30)}).ending, Ending::cpu_limit);
  EXPECT_EQ(run(shell("exec sleep 600"), {.idle = milliseconds(30)}).ending, Ending::idle_limit);
  EXPECT_EQ(run(shell("x=x; while :; do x=$x$x; done"), {.memory_kb = 20'000}).ending,
            Ending::memory_limit);
  EXPECT_EQ(run(shell("exec yes"), {.output_bytes = 100'000}).ending, Ending::output_limit);
}

TEST(Process, OfLongOutputBothEndsAreKept) {
  const Observation seen = run(shell("seq 100000"), {.kept_bytes = 100});
  EXPECT_EQ(seen.output_bytes, 588'895);
  EXPECT_LE(seen.output.size(), 400);
  EXPECT_TRUE(seen.output.starts_with("1\n2\n") && seen.output.ends_with("99999\n100000\n"));
}

TEST(Process, EachExchangeHasItsOwnTime) {
  Process counter(shell(
      "while read n <&3; do while [ $n != 0 ]; do n=$((n - 1)); done; echo counted >&3; done"));
  const Observation first = counter.exchange("100000\n", is_a_line, {});
  const Observation second = counter.exchange("0\n", is_a_line, {.cpu = first.cpu / 2});
  EXPECT_EQ(second.ending, Ending::replied);
  EXPECT_EQ(second.reply, "counted\n");
}

TEST(Process, ARequestLargerThanTheChannelArrivesWhole) {
  const std::string request = std::string(3 << 20, 'x') + "\n";
  EXPECT_TRUE(Process(shell("exec cat <&3 >&3")).exchange(request, is_a_line, {}).reply == request);
}

TEST(Process, TheCallerCanCancel) {
  EXPECT_THROW(run(shell("exec sleep 600"), {}, [] { return true; }), Cancelled);
}

TEST(Process, ItsDescendantsEndWithIt) {
  const std::string id =
      Process(shell("sleep 600 & echo $! >&3; wait")).exchange({}, is_a_line, {}).reply;
  EXPECT_TRUE(testing::eventually([&] {
    return contains(read_bytes(fmt::format("/proc/{}/stat", trim(id))).value_or(") Z "), ") Z ");
  }));
}

TEST(Process, GetsOnlyTheDescriptorsThatItIsGiven) {
  const Descriptor stray(open("/dev/null", O_RDONLY));
  const Descriptor stray_too(fcntl(stray.get(), F_DUPFD, 50));
  const Descriptor given = memory_file("given");
  const SharedFile shared(8);
  Command command = shell("cat /dev/fd/4; printf abc >&5; test -e /dev/fd/50");
  command.descriptors = {given.get(), shared.descriptor()};
  const Observation seen = run(command, {});
  EXPECT_EQ(seen.output, "given");
  EXPECT_EQ(seen.code, 1);
  EXPECT_EQ(shared.read(1, 100), std::string("bc\0\0\0\0\0", 7));
}

TEST(Process, AToolMayStartProcessesAndASolutionMayNot) {
  EXPECT_TRUE(run(confined_shell("/bin/true && /bin/true", Role::tool), {}).succeeded());
  EXPECT_FALSE(run(confined_shell("/bin/true && /bin/true", Role::solution), {}).succeeded());
}

TEST(Process, AToolUsesOnlyItsOwnFolder) {
  if (!confines_files()) GTEST_SKIP() << "This kernel lacks Landlock.";
  const Scratch own;
  const Scratch other;
  write_file(other.path() / "kept", "private");
  const Observation seen =
      run(confined_shell(
              fmt::format("echo a >{0}/made; cat {1}/kept; echo b >{1}/kept",
                          shell_quote(own.path().native()), shell_quote(other.path().native())),
              Role::tool, {own.path()}),
          {});
  EXPECT_EQ(read_bytes(own.path() / "made"), "a\n");
  EXPECT_EQ(read_bytes(other.path() / "kept"), "private");
  EXPECT_FALSE(contains(seen.output, "private"));
}

TEST(Meter, TakesThePresentSizeWhereTheKernelKeepsNoPeak) {
  EXPECT_EQ(resident_peak_kb("Name:\ta\nVmHWM:\t    9000 kB\nVmRSS:\t     700 kB\n"), 9000);
  EXPECT_EQ(resident_peak_kb("Name:\ta\nVmSize:\t9000 kB\nVmRSS:\t700 kB\nVmData:\t80 kB\n"), 700);
  EXPECT_EQ(resident_peak_kb("Name:\ta\nState:\tZ (zombie)\n"), 0);
}

}  // namespace
}  // namespace judge::sandbox

#include <fcntl.h>

#include "testing/judge_test.hpp"

namespace judge::testing {
namespace {

using Program = JudgeTest;

TEST_F(Program, OutputThatCannotBeWrittenIsAFault) {
  const auto fill = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); };
  for (const auto& arguments :
       std::vector<std::vector<std::string>>{{"list"},
                                             {"list", "--json"},
                                             {"--help"},
                                             {"serve", "--port", "0"},
                                             {"serve", "--port", "0", "--json"}}) {
    const Finished finished = start_judge(arguments, fill)->finish();
    EXPECT_EQ(finished.status, 3) << arguments.front();
    EXPECT_THAT(finished.err, HasSubstr("Cannot write to standard output: No space left"));
  }
  EXPECT_EQ(start_judge({"list"}, [] { close(STDOUT_FILENO); })->finish().status, 3);
  const Finished mistaken = start_judge({"show", "no-such", "--json"}, fill)->finish();
  EXPECT_EQ(mistaken.status, 2);
  EXPECT_THAT(mistaken.err, HasSubstr("no-such"));
}

}  // namespace
}  // namespace judge::testing

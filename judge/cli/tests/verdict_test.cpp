#include "testing/judge_test.hpp"

namespace judge::testing {
namespace {

using Verdicts = JudgeTest;

TEST_F(Verdicts, TheReferenceIsAccepted) {
  const Json report = judged("submit", "n-queens", shipped("problems/n-queens/reference.cpp"));
  EXPECT_EQ(report["verdict"], "AC");
}

}  // namespace
}  // namespace judge::testing

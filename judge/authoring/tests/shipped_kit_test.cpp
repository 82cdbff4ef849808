#include <set>

#include "base/text.hpp"
#include "kit/approach.hpp"
#include "kit/kit.hpp"
#include "source/tree.hpp"
#include "testing/judge_test.hpp"
#include "testing/shared_toolchain.hpp"

namespace judge::testing {
namespace {

using ShippedKit = JudgeTest;

TEST_F(ShippedKit, EveryProblemVerifies) {
  const Finished finished = judge({"verify", "--seed", "1"});
  EXPECT_EQ(finished.status, 0) << finished.text();
  EXPECT_THAT(finished.out, HasSubstr(count_of(kit::Kit(shipped_kit).slugs().size(), "problem") +
                                      " verified, 0 faults"));
}

TEST_F(ShippedKit, EveryProblemMeetsTheRulesOfTheCourse) {
  std::set<int> orders;
  for (const kit::Problem& problem : kit::Kit(shipped_kit).problems()) {
    SCOPED_TRACE(problem.slug);
    EXPECT_EQ(problem.hints.size(), 3);
    EXPECT_TRUE(orders.insert(problem.order).second) << "Another has the order " << problem.order;
    const std::vector<kit::Approach> approaches = kit::load_approaches(problem);
    const auto accepted = std::ranges::count_if(approaches, &kit::Approach::accepted);
    EXPECT_GE(accepted, 1);
    EXPECT_GE(std::ssize(approaches) - accepted, 3);
  }
}

TEST_F(ShippedKit, TheCasesStayUnderTenMegabytes) {
  std::size_t bytes = 0;
  for (const auto& entry : fs::recursive_directory_iterator(fs::path(shipped_kit) / "testdata")) {
    if (entry.is_regular_file()) bytes += entry.file_size();
  }
  EXPECT_LT(bytes, 10'000'000);
}

TEST_F(ShippedKit, EveryFamilyHasASkeletonThatCompiles) {
  std::set<std::string> families;
  for (const kit::Problem& problem : kit::Kit(shipped_kit).problems())
    families.insert(problem.family);
  for (const std::string& family : families) {
    const std::string source = shipped("templates/skeletons/" + family + ".cpp");
    EXPECT_EQ(source::Tree::read(shared_toolchain(), source).unreadable_line(), 0) << family;
  }
}

}  // namespace
}  // namespace judge::testing

#include "trace/replay.hpp"

#include "base/text.hpp"
#include "sdk/random.hpp"
#include "trace/analysis.hpp"
#include "trace/labels.hpp"
#include "trace/probed_build.hpp"
#include "trace/tests/support.hpp"

namespace judge::testing {
namespace {

// A solution with a stray pointer can write anything into its log.
TEST(Replaying, AnyDamagedLogGivesASoundTree) {
  const kit::Problem problem = kit::Kit(shipped_kit).find("n-queens");
  judging::Examiner examiner(shared_toolchain(), problem);
  judging::Submission submission(examiner,
                                 {"mine.cpp", shipped("problems/n-queens/reference.cpp")});
  const trace::ProbedBuild build(submission, trace::Detail::full, toolchain::Flavour::checked, {});
  const std::string records = build.run("[4]", std::chrono::seconds(10), {}).records;
  ASSERT_FALSE(records.empty());
  sdk::Random random(5);
  const int last = static_cast<int>(records.size()) - 1;
  for (int trial = 0; trial < 400; ++trial) {
    std::string damaged = records;
    for (int count = random.between(0, 30); count > 0; --count)
      damaged[random.between(0, last)] =
          static_cast<char>(random.between(0, trial % 2 == 0 ? 4 : 255));
    damaged.resize(random.between(last / 2, last));
    trace::Trace trace{
        .problem = problem, .input = "[4]", .output = "1", .calls = 1, .program = build.program()};
    replay(damaged, trace);
    decide_fates(trace);
    trace.findings = find_missing_undos(trace);
    find_repeated_answer(trace);
    find_repeated_call(trace);
    for (int index = 0; index < std::ssize(trace.nodes); ++index) {
      ASSERT_LT(trace.nodes[index].parent, index);
      ASSERT_LE(index + trace.nodes[index].size, std::ssize(trace.nodes));
    }
    ASSERT_EQ(Json::parse(trace_json(trace))["tree"].size(), trace.nodes.size());
    ASSERT_FALSE(contains(text_of(trace), "\x1b"));
    ASSERT_TRUE(trace_page(trace).ends_with("</html>\n"));
  }
}

TEST(Labels, DescribeOnlyWhatChanged) {
  const auto change = [](std::string_view before, std::string_view after) {
    return join(trace::describe_change("v", before, after), " ");
  };
  EXPECT_EQ(change("[1,2]", "[1,2,3]"), "v=[1,2,3]");
  EXPECT_EQ(change("[1,2,3]", "[3,2,1]"), "v=[3,2,1]");
  EXPECT_EQ(change("[[0,0],[0,0]]", "[[0,0],[0,5]]"), "v[1][1]=5");
  EXPECT_EQ(change(R"(["..",",]"])", R"(["..",",Q"])"), R"(v[1][1]="Q")");
  EXPECT_EQ(change(R"({"a:":{1,2},"b":{}})", R"({"a:":{2},"b":{}})"), R"(v["a:"]={2})");
  EXPECT_EQ(change("{(1,2):3,(1,3):4}", "{(1,2):3}"), "v lost (1,3)");
  EXPECT_EQ(change("[0,0,0,0,0,0,0,0,0,0]", "[1,1,1,1,1,0,0,0,0,0]"), "v[0]=1 and 4 more in v");
}

}  // namespace
}  // namespace judge::testing

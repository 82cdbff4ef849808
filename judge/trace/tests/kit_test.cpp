#include <algorithm>
#include <atomic>

#include "base/parallel.hpp"
#include "kit/approach.hpp"

#include "trace/tests/support.hpp"

namespace judge::testing {
namespace {

TEST(TracingTheKit, EveryAcceptedSolutionIsTracedInFullWithNoMissingUndo) {
  std::vector<std::pair<std::string, kit::Approach>> solutions;
  for (const kit::Problem& problem : kit::Kit(shipped_kit).problems()) {
    for (const kit::Approach& approach : kit::load_solutions(problem)) {
      if (approach.accepted()) solutions.emplace_back(problem.slug, approach);
    }
  }
  std::atomic<std::size_t> recursive = 0;
  parallel_for(solutions.size(), core_count(), [&](std::size_t index) {
    const auto& [slug, approach] = solutions[index];
    const trace::Trace trace = traced(slug, approach.source);
    SCOPED_TRACE(approach.path.string() + "\n" + text_of(trace));
    EXPECT_EQ(trace.verdict, execution::Verdict::accepted);
    if (trace.program.functions.empty()) {
      EXPECT_THAT(trace.message, HasSubstr("has no recursion"));
      return;
    }
    ++recursive;
    EXPECT_EQ(trace.message, "");
    EXPECT_GT(trace.calls, 0);
    EXPECT_EQ(trace.nodes.size(), trace.calls);
    EXPECT_EQ(std::ranges::count(trace.nodes, trace::Fate::unfinished, &trace::Node::fate), 0);
    EXPECT_EQ(std::ranges::count(trace.findings, trace::Finding::Kind::missing_undo,
                                 &trace::Finding::kind),
              0);
  });
  EXPECT_GE(recursive, 89) << "So many of the kit's solutions are known to recurse";
}

}  // namespace
}  // namespace judge::testing

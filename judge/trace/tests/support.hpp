#pragma once

#include <fmt/core.h>

#include "kit/kit.hpp"
#include "kit/notation.hpp"
#include "testing/judge_test.hpp"
#include "testing/shared_toolchain.hpp"
#include "trace/trace.hpp"

namespace judge::testing {

/// In this process. `input` is as a learner types it; empty for the first sample.
inline trace::Trace traced(const std::string& slug, const std::string& source,
                           const std::string& input = "") {
  const kit::Problem problem = kit::Kit(shipped_kit).find(slug);
  judging::Examiner examiner(shared_toolchain(), problem);
  return trace::record_trace(
      examiner, {"mine.cpp", source},
      input.empty() ? std::nullopt : std::optional(kit::parse_input(input, problem.signature)));
}

inline std::string text_of(const trace::Trace& trace) {
  return trace_text(trace, 100);
}

/// A solution to Subsets. `body` starts on line 3 and may use `nums` and `all`.
inline std::string subsets_with(const std::string& body, const std::string& members = "",
                                const std::string& before = "") {
  return fmt::format(
      "{} class Solution {{ public: {}\n"
      "vector<vector<int>> subsets(vector<int>& nums) {{ vector<vector<int>> all;\n"
      "{}\nreturn all; }} }};\n",
      before, members, body);
}

}  // namespace judge::testing

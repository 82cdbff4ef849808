#pragma once

#include "explain/explanation.hpp"
#include "judging/submission.hpp"

// The explanation of each verdict. Each function has a file of its own.
namespace judge::explain {

/// From what the compiler, the linker or the loader said.
Explanation explain_compile_error(judging::Submission& submission, const std::string& diagnostics);

Explanation explain_wrong_answer(judging::Examiner& examiner, const std::string& input,
                                 const std::string& expected, const std::string& output);

/// What the sanitizer's or the runner's report means, without its line.
Explanation classify_crash(const execution::Outcome& outcome);

Explanation explain_crash(judging::Submission& submission, const execution::Outcome& outcome);

/// Of a failure that passed the time, memory or output limit. `earlier` are the cases judged so
/// far, which show how the time was growing; null if they may not be named.
Explanation explain_limit(judging::Submission& submission, const judging::Failure& failure,
                          const std::vector<judging::CaseResult>* earlier);

}  // namespace judge::explain

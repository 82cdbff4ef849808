#pragma once

#include <string>
#include <vector>

#include "judging/row_difference.hpp"
#include "judging/submission.hpp"

// Turning what happened into what it means. Each function has a file of its own.
namespace judge::judging {

/// `earlier` are the cases judged so far, which show how time was growing.
Failure explain_failure(Submission& submission, const kit::Case& entry, Trial trial,
                        const std::vector<CaseResult>& earlier = {});

/// From what the compiler, the linker or the loader said.
Diagnosis explain_compile_error(Submission& submission, const std::string& diagnostics);

std::string explain_wrong_answer(Examiner& examiner, const std::string& input,
                                 const std::string& expected, const std::string& output);

/// The part of that explanation that shows the missing, extra and duplicated rows.
std::string list_difference(const RowDifference& difference, const kit::Problem& problem);

struct Crash {
  std::string kind;  ///< Fixed words that reveal nothing of the case.
  std::string text;
};

Crash classify_crash(const execution::Outcome& outcome);

/// Adds the learner's line to the crash's text.
Diagnosis explain_crash(Submission& submission, const execution::Outcome& outcome);

Diagnosis explain_time_limit(Submission& submission, const execution::Outcome& outcome,
                             const std::vector<CaseResult>& earlier);

}  // namespace judge::judging

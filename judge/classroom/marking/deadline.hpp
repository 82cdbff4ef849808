#pragma once

#include <chrono>

#include "judging/submission.hpp"

namespace judge::classroom {

using Deadline = std::chrono::steady_clock::time_point;

struct TimedReport {
  judging::Report report;
  bool was_cut_short = false;  ///< The report has only the cases that were finished.
};

/// Judges as `Submission::judge` does, but loses no finished case when the deadline comes.
TimedReport judge_by(Deadline deadline, judging::Submission& submission,
                     const std::vector<kit::Case>& cases, const judging::Options& options);

}  // namespace judge::classroom

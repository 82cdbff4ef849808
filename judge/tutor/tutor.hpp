#pragma once

#include "explain/account.hpp"

namespace judge::tutor {

/// Judges a file as `submit` does.
using FullSubmit = std::function<judging::Report(judging::Submission&)>;

/// Looks for the line that makes a case fail, and for a fix that `submit` accepts. It runs the file
/// thousands of times, on hidden cases too. Nothing unless `account` has a failed case.
std::optional<explain::Cause> find_cause(judging::Submission& submission,
                                         const judging::Report& report,
                                         const explain::Account& account, const FullSubmit& submit,
                                         const sandbox::StopCheck& stop = {});

/// At most three things that an interviewer would say about an accepted file. It only reads the
/// tree.
std::vector<explain::Remark> find_remarks(const source::Tree& tree, const kit::Problem& problem);

}  // namespace judge::tutor

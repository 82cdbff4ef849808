#include "authoring/verdict_check.hpp"

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "explain/text_view.hpp"

namespace judge::authoring {

std::string why_it_failed(judging::Submission& submission, const judging::Report& report) {
  return indent(
      failure_text(explain::account_of(submission, report), submission.examiner().problem()));
}

bool has_margin(double reference_ms, const kit::Problem& problem) {
  return reference_ms * 10 <= milliseconds_of(problem.time_limit);
}

}  // namespace judge::authoring

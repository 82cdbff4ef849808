#pragma once

#include "explain/cause.hpp"
#include "judging/submission.hpp"

namespace judge::explain {

/// A case that failed, as it is shown.
struct FailedCase {
  std::string name;
  kit::Group group = kit::Group::custom;
  std::string input;
  std::string expected;
  std::optional<std::string> output;  ///< Nothing if the solution did not return.
  std::string prints;
  std::size_t print_bytes = 0;
  std::string sanitizer_report;
  bool passes_alone = false;  ///< It fails only after other cases: state leaked.
  bool shrunk = false;        ///< The input is smaller than that of the case named.
};

/// All that is said about a report. The terminal, the page and the feedback show this same data.
struct Account {
  std::optional<FailedCase> failure;
  Explanation explanation;  ///< Of the failure or the compile error. It may quote the case.
  /// Fails in the same way. Set only where the failure's own input had to stay.
  std::optional<std::string> smaller_input;
  /// The checks that could not be made. They reveal nothing of a case.
  std::vector<Sentence> caveats;
  /// `account_of` leaves these two to the tutor, which marked feedback never calls.
  std::optional<Cause> cause;
  std::vector<Remark> remarks;
};

struct Inquiry {
  enum class Smaller : std::uint8_t { not_sought, replaces_the_input, is_mentioned };

  Smaller smaller = Smaller::not_sought;
  /// Spend a second build on asking whether the answer depends on the optimiser.
  bool compares_builds = false;
  /// False where the reader may see the failed case and no other.
  bool names_other_cases = true;
  sandbox::StopCheck stop;
};

/// It may run the submission again, and never changes the verdict.
Account account_of(judging::Submission& submission, const judging::Report& report,
                   const Inquiry& inquiry = {});

}  // namespace judge::explain

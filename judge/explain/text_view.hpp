#pragma once

#include "explain/account.hpp"

// A report as plain text that fits a screen. Nothing in it can steer a terminal.
namespace judge::explain {

/// The verdict, the cases passed, the time and the memory. It reveals nothing of any case.
std::string headline(const judging::Report& report);

std::string text_of(const Explanation& explanation, const kit::Problem& problem);

/// The case that failed and why, or the compile error; empty if there is neither.
std::string failure_text(const Account& account, const kit::Problem& problem);

std::string caveats_text(const Account& account);

/// What follows the headline: the failure and how to run its input again, or else the output of
/// each case, if the report kept them. `rerun` is a command such as "judge run subsets".
std::string details(const judging::Report& report, const Account& account,
                    const kit::Problem& problem, const std::string& rerun);

}  // namespace judge::explain

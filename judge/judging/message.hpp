#pragma once

#include <string>

#include "judging/report.hpp"

// A report as plain text that fits a screen. Nothing in it can steer a terminal.
namespace judge::judging {

/// The verdict, the cases passed, the time and the memory. It reveals nothing of any case.
std::string headline(const Report& report);

/// Why it failed; empty if it did not.
std::string explanation(const Report& report, const kit::Problem& problem);

/// `rerun`, a command such as "judge run subsets", with the option that gives it this input.
std::string rerun_command(const std::string& rerun, const std::string& input,
                          const kit::Problem& problem);

/// What follows the headline: the explanation and how to run that input again, or else the
/// output of each case, if the report kept them.
std::string details(const Report& report, const kit::Problem& problem, const std::string& rerun);

}  // namespace judge::judging

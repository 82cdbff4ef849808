#pragma once

#include <string>

#include "cli/context.hpp"
#include "workspace/course.hpp"
#include "workspace/practice.hpp"

// What more than one command shows.
namespace judge::cli {

std::vector<workspace::CourseEntry> course_of(const Context& context);

std::string statement_view(const Context& context, const kit::Problem& problem);
std::string hints_view(const Context& context, const kit::Problem& problem,
                       const workspace::Hints& hints);

/// Judges and prints, the verdict first. Fills in the request's `rerun` and `on_verdict`.
workspace::Result judge_and_show(Context& context, grading::Examiner& examiner,
                                 workspace::Request request);

}  // namespace judge::cli

#pragma once

#include <string>

#include "cli/context.hpp"
#include "practice/course.hpp"
#include "practice/practice.hpp"

// What more than one command shows.
namespace judge::cli {

std::vector<practice::CourseEntry> course_of(const Context& context);

std::string statement_view(const Context& context, const kit::Problem& problem);
std::string hints_view(const Context& context, const kit::Problem& problem,
                       const practice::Hints& hints);

/// Judges and prints, the verdict first. Fills in the request's commands and callbacks.
practice::Result judge_and_show(Context& context, judging::Examiner& examiner,
                                practice::Request request);

}  // namespace judge::cli

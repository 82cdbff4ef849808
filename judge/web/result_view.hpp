#pragma once

#include "base/json.hpp"
#include "workspace/practice.hpp"

// A report as the page shows it. Values are texts, cut to fit: an answer may have megabytes, and
// JavaScript would round its 64-bit integers.
namespace judge::web {

Json case_view(const grading::CaseResult& result);

/// What is known before a failure is shrunk.
Json verdict_view(const grading::Report& report);

Json result_view(const workspace::Result& result, const kit::Problem& problem);

}  // namespace judge::web

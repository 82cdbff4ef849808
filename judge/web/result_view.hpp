#pragma once

#include "base/json.hpp"
#include "practice/practice.hpp"

// A report as the page shows it. Values are texts, cut to fit: an answer may have megabytes, and
// JavaScript would round its 64-bit integers.
namespace judge::web {

Json case_view(const judging::CaseResult& result);

/// What is known before a failure is shrunk.
Json verdict_view(const judging::Report& report);

Json result_view(const practice::Result& result, const kit::Problem& problem);

}  // namespace judge::web

#pragma once

#include <string>

#include "judging/report.hpp"

namespace judge::judging {

/// One JSON object; docs/formats.md lists its fields.
std::string report_json(const Report& report, const kit::Problem& problem,
                        const std::string& message);

/// One element of that object's `cases`.
std::string case_json(const CaseResult& result);

}  // namespace judge::judging

#pragma once

#include "base/json.hpp"
#include "explain/account.hpp"

// docs/formats.md lists the fields.
namespace judge::explain {

/// One JSON object.
std::string report_json(const judging::Report& report, const Account& account,
                        const kit::Problem& problem, const std::string& message,
                        bool shows_fix = false);

/// An array with an object for each part.
Json explanation_json(const Explanation& explanation, const kit::Problem& problem);

Json caveats_json(const Account& account);

/// The start of a canonical value as `text`, and its picture, if it has one, as `board` or `tree`.
Json value_json(std::string_view value, kit::Type type, const kit::Problem& problem);

/// The `count` of the rows of an answer, and as `shown` as many as fit a screen.
Json rows_json(const Rows& rows, const kit::Problem& problem);

}  // namespace judge::explain

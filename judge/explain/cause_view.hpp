#pragma once

#include "base/json.hpp"
#include "explain/account.hpp"

// The cause of a failure, its fix and the remarks, as text and as JSON.
namespace judge::explain {

/// How much of a cause the reader asked for.
enum class Depth : std::uint8_t { brief, whole, with_fix };

/// `why` is the command that tells more, such as "judge why subsets".
std::string cause_text(const Account& account, const source::Source& source,
                       const kit::Problem& problem, Depth depth, const std::string& why);

std::string remarks_text(const Account& account);

/// Null if no line is known.
Json cause_json(const Account& account, const kit::Problem& problem);

Json remarks_json(const Account& account);

}  // namespace judge::explain

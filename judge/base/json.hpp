#pragma once

#include <nlohmann/json.hpp>
#include <string>

// Heavy: include it from source files only.
namespace judge {

using Json = nlohmann::ordered_json;

/// Compact, with any bytes that are not UTF-8 replaced.
inline std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace judge

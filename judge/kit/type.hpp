#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sdk/value.hpp"

namespace judge::kit {

using sdk::Value;

enum class Scalar : std::uint8_t { integer, long_integer, boolean, character, string, tree };

/// A scalar inside `depth` vectors.
struct Type {
  Scalar scalar = Scalar::integer;
  int depth = 0;

  Type item() const { return {scalar, depth - 1}; }
  bool operator==(const Type&) const = default;

  /// As C++ spells it, such as "vector<vector<int>>".
  std::string name() const;
};

/// Says why `value`, called `name`, is not of `type`. Otherwise makes it canonical, by dropping
/// the trailing nulls of trees.
std::optional<std::string> conform(Value& value, Type type, const std::string& name);

}  // namespace judge::kit

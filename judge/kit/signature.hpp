#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/type.hpp"

namespace judge::kit {

struct Parameter {
  Type type;
  std::string name;
  bool by_reference = false;
  bool operator==(const Parameter&) const = default;
};

struct Signature {
  std::optional<Type> result;  ///< None for void: the answer is then the first argument.
  std::string method;
  std::vector<Parameter> parameters;

  bool operator==(const Signature&) const = default;
  Type answer_type() const { return result ? *result : parameters.front().type; }
  std::string text() const;
};

/// Reads a declaration such as "int f(vector<int>& nums, int k)". Throws InputError.
Signature parse_signature(std::string_view text);

}  // namespace judge::kit

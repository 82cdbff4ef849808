#include "kit/type.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "base/text.hpp"

namespace judge::kit {
namespace {

using Kind = Value::Kind;

struct ScalarWords {
  const char* name;
  const char* description;
};

constexpr std::array<ScalarWords, 6> scalar_words{{
    {"int", "a whole number that fits in an int"},
    {"long long", "a whole number"},
    {"bool", "true or false"},
    {"char", "one character in quotes"},
    {"string", "text in quotes"},
    {"TreeNode*", "a tree in level order, such as [1,null,2], with a parent for every node"},
}};

bool is_int(const Value& value) {
  return value.kind == Kind::integer && std::in_range<int>(value.number);
}

bool conform_tree(Value& tree) {
  if (tree.kind != Kind::list) return false;
  while (!tree.items.empty() && tree.items.back().kind == Kind::null) tree.items.pop_back();
  std::size_t open_places = 1;
  for (const Value& node : tree.items) {
    if (open_places-- == 0 || (node.kind != Kind::null && !is_int(node))) return false;
    if (node.kind != Kind::null) open_places += 2;
  }
  return true;
}

bool conform_scalar(Value& value, Scalar scalar) {
  switch (scalar) {
    case Scalar::integer:
      return is_int(value);
    case Scalar::long_integer:
      return value.kind == Kind::integer;
    case Scalar::boolean:
      return value.kind == Kind::boolean;
    case Scalar::character:
      return value.kind == Kind::string && value.text.size() == 1;
    case Scalar::string:
      return value.kind == Kind::string;
    case Scalar::tree:
      return conform_tree(value);
  }
  return false;
}

/// The complaint without the name that starts it.
std::optional<std::string> mismatch(Value& value, Type type) {
  if (type.depth == 0 ? !conform_scalar(value, type.scalar) : value.kind != Kind::list) {
    return fmt::format(" must be {}, but it is {}",
                       type.depth == 0 ? scalar_words[static_cast<int>(type.scalar)].description
                                       : "a list in square brackets (" + type.name() + ")",
                       shorten(to_text(value), 40));
  }
  for (std::size_t index = 0; type.depth > 0 && index < value.items.size(); ++index) {
    if (const auto complaint = mismatch(value.items[index], type.item())) {
      return fmt::format("[{}]{}", index, *complaint);
    }
  }
  return std::nullopt;
}

}  // namespace

std::string Type::name() const {
  return depth == 0 ? scalar_words[static_cast<int>(scalar)].name : "vector<" + item().name() + ">";
}

std::optional<std::string> conform(Value& value, Type type, const std::string& name) {
  const auto complaint = mismatch(value, type);
  return complaint ? std::optional(name + *complaint) : std::nullopt;
}

}  // namespace judge::kit

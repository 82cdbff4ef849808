#include "cli/command.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::cli {

std::optional<std::string> Arguments::get(const std::string& name) const {
  return has(name) ? std::optional(values.at(name).back()) : std::nullopt;
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values.at(name) : std::vector<std::string>();
}

long long Arguments::number(const std::string& name, long long low, long long high,
                            long long fallback) const {
  const auto text = get(name);
  if (!text) return fallback;
  const auto value = leading_integer(*text);
  if (!value || std::to_string(*value) != *text || *value < low || *value > high) {
    throw InputError(fmt::format("{} takes a whole number from {} to {}, not \"{}\".", name, low,
                                 high, shorten(*text, 40)));
  }
  return *value;
}

Option problem_option() {
  return {"PROBLEM", Option::Kind::required,
          "Its name, the start of its name, or its LeetCode number"};
}

Option file_option() {
  return {"FILE", Option::Kind::optional,
          "The solution; by default the problem's file in the workspace"};
}

Option input_option() {
  return {"--input", Option::Kind::optional,
          "The arguments, as LeetCode writes them; - reads standard input"};
}

}  // namespace judge::cli

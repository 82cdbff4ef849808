#include "kit/method_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "kit/toml_fields.hpp"

namespace judge::kit {

std::string MethodRules::statement() const {
  std::string text = must_recurse ? "Your solution must recurse. " : "";
  if (!banned.empty()) text += "You may not use the library's `" + join(banned, "`, `") + "`. ";
  return text + fmt::format("Breaking a rule costs {}% of the score.", penalty_percent);
}

std::string MethodRules::toml() const {
  if (!any()) return "";
  return fmt::format("must_recurse = {}\nbanned = [{}]\nrule_penalty_percent = {}\n", must_recurse,
                     banned.empty() ? "" : "\"" + join(banned, "\", \"") + "\"", penalty_percent);
}

MethodRules read_rules(const Fields& fields, MethodRules rules) {
  if (fields.has("must_recurse")) rules.must_recurse = fields.flag("must_recurse");
  if (fields.has("banned")) rules.banned = fields.texts("banned");
  rules.penalty_percent = fields.decimal("rule_penalty_percent", 0, 100, rules.penalty_percent);
  for (std::string& name : rules.banned) {
    // A ban holds whatever the namespace.
    name = replace_all(trim(name.substr(name.rfind(':') + 1)), "()", "");
    const auto is_letter = [](unsigned char it) { return std::isalnum(it) != 0 || it == '_'; };
    if (name.empty() || !std::ranges::all_of(name, is_letter)) {
      fields.fail("banned", R"(must list one function a text, as in ["sort", "next_permutation"])");
    }
  }
  return rules;
}

}  // namespace judge::kit

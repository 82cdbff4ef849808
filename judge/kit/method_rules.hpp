#pragma once

#include <string>
#include <vector>

namespace judge::kit {

class Fields;

/// How a problem must be solved. An assignment sets them, and its handout passes them on.
struct MethodRules {
  bool must_recurse = false;
  std::vector<std::string> banned;  ///< Names of the library's functions.
  double penalty_percent = 100;

  bool any() const { return must_recurse || !banned.empty(); }

  /// As a student is told them.
  std::string statement() const;

  /// The lines that `read_rules` reads.
  std::string toml() const;
};

/// `rules`, with what these keys change. Throws Fault.
MethodRules read_rules(const Fields& fields, MethodRules rules = {});

}  // namespace judge::kit

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "kit/kit.hpp"
#include "practice/workspace.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::practice {

struct Finding {
  std::string subject;
  bool ok = true;
  std::string text;  ///< What was found, with the remedy if one is needed.
};

/// Each of these may throw, which is a finding too.
struct Installation {
  std::function<toolchain::Toolchain&()> toolchain;
  std::function<kit::Kit()> kit;
  std::function<Workspace()> workspace;
};

/// Tries each thing that judging depends on.
std::vector<Finding> check_up(const Installation& installation);

}  // namespace judge::practice

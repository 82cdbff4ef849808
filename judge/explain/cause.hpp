#pragma once

#include <optional>

#include "explain/explanation.hpp"

namespace judge::explain {

/// Where in the learner's file a failure comes from. The module tutor finds it.
struct Cause {
  std::vector<int> lines;  ///< At most three, the likeliest first. Empty if none is known.
  Explanation explanation;
  Explanation evidence;  ///< More of what was seen, for a reader who asks.
  std::string chapter;   ///< Of the guide; empty if none fits.
  /// The whole file, mended so that it is accepted. A view shows it only if it was asked for.
  std::optional<std::string> fix;
};

/// Something that an accepted file could do better.
struct Remark {
  int line = 0;
  std::string text;
};

}  // namespace judge::explain

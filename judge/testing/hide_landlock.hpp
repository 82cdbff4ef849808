#pragma once

#include "testing/refuse_call.hpp"

namespace judge::testing {

/// Makes the calling process and its descendants see a kernel without Landlock.
inline void hide_landlock() {
  refuse_call(SYS_landlock_create_ruleset, ENOSYS);
}

}  // namespace judge::testing

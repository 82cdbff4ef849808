#pragma once

// LeetCode has libstdc++ 14. These stand in for the parts of it that solutions use and that older
// versions lack. Each is left out where the library has its own.

#include <bits/stdc++.h>

#include "runtime/newer_algorithms.hpp"
#include "runtime/newer_views.hpp"
#include "runtime/ranges_to.hpp"

#if (!defined(__cpp_lib_format) || !defined(__cpp_lib_print)) && __has_include(<fmt/core.h>)
#include <fmt/core.h>
#define JUDGE_HAS_FMT_
#endif

namespace std {

#if defined(JUDGE_HAS_FMT_) && !defined(__cpp_lib_format)
using fmt::format;
using fmt::format_to;
#endif

#if defined(JUDGE_HAS_FMT_) && !defined(__cpp_lib_print)
using fmt::print;
template <class... Values>
void println(fmt::format_string<Values...> form, Values&&... values) {
  fmt::print("{}\n", fmt::format(form, std::forward<Values>(values)...));
}
#endif

}  // namespace std

// The name stays free for the learner.
#define fmt learners_fmt_

#pragma once

// What a solution finds already in place. Every name added here ends in an underscore, so that
// none collides with the learner's.

#include "runtime/library_checks.hpp"

#include <bits/stdc++.h>

#include "runtime/common_templates.hpp"
#include "runtime/guards.hpp"
#include "runtime/newer_library.hpp"
#include "runtime/one_allocator.hpp"
#include "sdk/tree_node.hpp"

JUDGE_COMMON_TEMPLATES_(extern)

// g++ would postpone these instantiations to the end of every compilation.
#ifdef __clang__
#include "runtime/warm_up.hpp"
#endif

// Speed tricks copied from contest solutions must not switch the checks off.
#define no_sanitize(...)
#define no_sanitize_address
#define no_sanitize_undefined
#define disable_sanitizer_instrumentation

using namespace std;

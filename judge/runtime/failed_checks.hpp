#pragma once

#include <cstdio>
#include <cstdlib>

#include "runtime/wire.hpp"

// What index_checks.hpp calls. Include this in one file of a program.
// NOLINTBEGIN(misc-definitions-in-headers)

extern "C" [[noreturn]] void judge_bad_index_(const char* function, std::size_t index,
                                              std::size_t size) {
  std::fflush(stdout);
  std::fprintf(stderr, "\n%sindex %ld %zu %.200s\n", judge::sdk::stop_marker,
               static_cast<long>(index), size, function);
  std::abort();
}

extern "C" [[noreturn]] void judge_failed_assertion_(const char* condition) {
  std::fflush(stdout);
  std::fprintf(stderr, "\n%sAssertion '%s' failed\n", judge::sdk::stop_marker, condition);
  std::abort();
}

// NOLINTEND(misc-definitions-in-headers)

#pragma once

#include "log_format.hpp"

// Declared here, since <sys/mman.h> would add names that the learner may be using.
extern "C" void* judge_mmap_(void*, unsigned long, int, int, int, long) __asm__("mmap");

// The probe's own work is not checked, which makes it quick to compile and to run.
#pragma clang attribute push(__attribute__((__no_sanitize__("address", "undefined"))), \
                             apply_to = function)
namespace judge_probe_ {

constexpr int read_and_write = 3;
constexpr int shared_mapping = 1;
static Totals* const totals = static_cast<Totals*>(
    judge_mmap_(nullptr, log_bytes, read_and_write, shared_mapping, log_descriptor, 0));
static unsigned long depth = 0;

/// One of these lives in each call of a recursive function.
struct Counter_ {
  Counter_() {
    ++totals->calls;
    if (++depth > totals->max_depth) totals->max_depth = depth;
  }
  ~Counter_() { --depth; }
};

}  // namespace judge_probe_
#pragma clang attribute pop

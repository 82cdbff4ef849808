#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <vector>

#include "runtime/guards.hpp"
#include "runtime/wire.hpp"

// What library_checks.hpp and guards.hpp call. Include this in one file of a program.
// NOLINTBEGIN(misc-definitions-in-headers)

namespace judge::sdk {

/// Set anew for each case. It bounds the time that marking large locals as unset can take.
constexpr std::size_t fill_allowance_bytes = std::size_t{32} << 20;
inline std::size_t fill_bytes_left = fill_allowance_bytes;

[[noreturn]] inline void stop_solution(const char* cause, const char* detail = "") {
  std::fflush(stdout);
  std::fprintf(stderr, "\n%s%s%.300s\n", stop_marker, cause, detail);
  std::abort();
}

}  // namespace judge::sdk

int judge_variant_ = 0;

extern "C" [[noreturn]] void judge_bad_index_(const char* function, std::size_t index,
                                              std::size_t size) {
  char cause[64];
  std::snprintf(cause, sizeof cause, "index %ld %zu ", static_cast<long>(index), size);
  judge::sdk::stop_solution(cause, function);
}

extern "C" [[noreturn]] void judge_failed_assertion_(const char* condition) {
  char claim[256];
  std::snprintf(claim, sizeof claim, "'%s' failed", condition);
  judge::sdk::stop_solution("Assertion ", claim);
}

extern "C" [[noreturn]] void judge_bad_order_() {
  judge::sdk::stop_solution("order");
}

extern "C" [[noreturn]] void judge_unset_read_(const char* name) {
  judge::sdk::stop_solution("unset ", name);
}

extern "C" [[noreturn]] void judge_end_read_() {
  judge::sdk::stop_solution("end");
}

extern "C" void judge_fill_unset_(void* object, std::size_t bytes) {
  auto* const start = static_cast<char*>(object);
  std::size_t filled = std::min(bytes, sizeof judge_unset_bytes_);
  std::memcpy(start, judge_unset_bytes_, filled);
  for (; filled < bytes; filled *= 2)
    std::memcpy(start + filled, start, std::min(filled, bytes - filled));
}

/// Each declaration has a stack of blocks, one for each call that may still be using it.
extern "C" void* judge_large_storage_(int site, std::size_t bytes, std::size_t alignment,
                                      const void* frame) {
  struct Blocks {
    std::vector<const void*> frames;
    std::vector<void*> storage;
  };
  thread_local std::map<std::pair<int, std::size_t>, Blocks> by_site;
  auto& [frames, storage] = by_site[{site, bytes}];
  while (!frames.empty() && frames.back() <= frame) frames.pop_back();
  frames.push_back(frame);
  if (storage.size() < frames.size())
    storage.push_back(::operator new(bytes, static_cast<std::align_val_t>(alignment)));
  void* const block = storage[frames.size() - 1];
  if (bytes <= judge::sdk::fill_bytes_left) {
    judge::sdk::fill_bytes_left -= bytes;
    judge_fill_unset_(block, bytes);
  }
  return block;
}

// NOLINTEND(misc-definitions-in-headers)

#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <new>

#include "runtime/failed_checks.hpp"

// Operators new and delete for the checked runner. A search that copies its path in every call
// spends most of its time in AddressSanitizer's allocator. Small blocks come from here instead, and
// are marked in its shadow memory as it would mark them, so it reports the same faults: red zones
// around each, and a long wait before a freed one is used again. Include this in one file.

// NOLINTBEGIN(bugprone-reserved-identifier,misc-definitions-in-headers,performance-no-int-to-ptr)
extern "C" void __asan_get_shadow_mapping(std::size_t* scale, std::size_t* offset);

#define JUDGE_UNCHECKED_ __attribute__((no_sanitize("address", "undefined")))

namespace judge::small_blocks {

constexpr std::size_t largest_bytes = 256;
constexpr std::size_t step_bytes = 16;
constexpr std::size_t run_bytes = std::size_t{64} << 10;
constexpr std::size_t arena_bytes = std::size_t{8} << 30;
constexpr std::size_t quarantine_bytes = std::size_t{1} << 20;  ///< For each size.

/// Other blocks are the sanitizer's own. Its plain operators are replaced, but not its aligned
/// ones.
constexpr auto alignment = static_cast<std::align_val_t>(step_bytes);

// What a byte of shadow says of eight bytes.
constexpr std::uint8_t red_zone = 0xFA;
constexpr std::uint8_t freed = 0xFD;

/// It lies at the end of the red zone before its block.
struct Header {
  std::uint64_t bytes;
  Header* next_freed;
};

struct Pool {
  char* fresh;
  char* fresh_end;
  Header* oldest_freed;
  Header* newest_freed;
  std::size_t freed_bytes;
};

inline char* arena = nullptr;
inline std::size_t arena_used = 0;
inline std::size_t shadow_offset = 0;
inline thread_local Pool pools[(largest_bytes / step_bytes) + 1];

/// Volatile, so that no loop becomes a call of memset, which the sanitizer checks.
JUDGE_UNCHECKED_ inline volatile std::uint8_t* shadow_of(const void* place) {
  return reinterpret_cast<std::uint8_t*>((reinterpret_cast<std::uintptr_t>(place) >> 3) +
                                         shadow_offset);
}

JUDGE_UNCHECKED_ inline void mark(const void* start, std::size_t bytes, std::uint8_t state) {
  auto* const pairs = reinterpret_cast<volatile std::uint16_t*>(shadow_of(start));
  for (std::size_t step = 0; step < bytes / step_bytes; ++step) pairs[step] = state * 0x101;
}

/// Whoever reads a block that is unset or freed should get nonsense, and not zeros or old values.
JUDGE_UNCHECKED_ inline void spoil(void* start, std::size_t bytes, std::uint8_t filler) {
  auto* const words = static_cast<volatile std::uint64_t*>(start);
  for (std::size_t word = 0; word < bytes / 8; ++word) words[word] = filler * 0x0101010101010101U;
}

/// Call it before any thread starts. Until then, all blocks are the sanitizer's.
inline void open_arena() {
  std::size_t scale = 0;
  __asan_get_shadow_mapping(&scale, &shadow_offset);
  void* const mapped = mmap(nullptr, arena_bytes, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (scale == 3 && mapped != MAP_FAILED) arena = static_cast<char*>(mapped);
}

JUDGE_UNCHECKED_ inline Header* take_fresh(Pool& pool, std::size_t room) {
  const std::size_t zone = room <= 96 ? 32 : 64;
  if (pool.fresh_end - pool.fresh < static_cast<std::ptrdiff_t>(room + (2 * zone))) {
    const std::size_t start = __atomic_fetch_add(&arena_used, run_bytes, __ATOMIC_RELAXED);
    if (start >= arena_bytes) return nullptr;
    pool.fresh = arena + start;
    pool.fresh_end = pool.fresh + run_bytes;
    mark(pool.fresh, run_bytes, red_zone);
  }
  pool.fresh += zone + room;
  return reinterpret_cast<Header*>(pool.fresh - room) - 1;
}

/// Null if it is not for this arena.
JUDGE_UNCHECKED_ inline void* allocate(std::size_t bytes) {
  if (bytes == 0 || bytes > largest_bytes || arena == nullptr) return nullptr;
  const std::size_t room = (bytes + step_bytes - 1) / step_bytes * step_bytes;
  Pool& pool = pools[room / step_bytes];
  Header* header = pool.oldest_freed;
  if (pool.freed_bytes > quarantine_bytes) {
    pool.oldest_freed = header->next_freed;
    pool.freed_bytes -= room;
    __builtin_prefetch(pool.oldest_freed, 1);
    __builtin_prefetch(const_cast<std::uint8_t*>(shadow_of(pool.oldest_freed)), 1);
  } else if (header = take_fresh(pool, room); header == nullptr) {
    return nullptr;
  }
  header->bytes = bytes;
  char* const block = reinterpret_cast<char*>(header + 1);
  mark(block, room, 0);
  if (room - bytes >= 8) *shadow_of(block + room - 8) = red_zone;
  if (bytes % 8 != 0) *shadow_of(block + bytes) = bytes % 8;
  spoil(block, room, 0xBE);
  return block;
}

/// False if it is not of this arena. `bytes` is 0 if the caller does not know its size.
JUDGE_UNCHECKED_ inline bool release(void* block, std::size_t bytes) {
  const auto offset =
      reinterpret_cast<std::uintptr_t>(block) - reinterpret_cast<std::uintptr_t>(arena);
  if (arena == nullptr || offset >= arena_bytes) return false;
  Header* const header = static_cast<Header*>(block) - 1;
  if (*shadow_of(block) == freed) sdk::stop_solution("double-free");
  if (offset % step_bytes != 0 || *shadow_of(header) != red_zone || *shadow_of(block) == red_zone ||
      (bytes != 0 && bytes != header->bytes)) {
    sdk::stop_solution("attempting free");
  }
  const std::size_t room = (header->bytes + step_bytes - 1) / step_bytes * step_bytes;
  // Steps through a map or set are unchecked library code, which reads the start of a node.
  spoil(block, room < 32 ? room : 32, 0x55);
  mark(block, room, freed);
  Pool& pool = pools[room / step_bytes];
  (pool.freed_bytes == 0 ? pool.oldest_freed : pool.newest_freed->next_freed) = header;
  pool.newest_freed = header;
  pool.freed_bytes += room;
  return true;
}

}  // namespace judge::small_blocks

JUDGE_UNCHECKED_ void* operator new(std::size_t bytes) {
  void* const block = judge::small_blocks::allocate(bytes);
  return block != nullptr ? block : operator new(bytes, judge::small_blocks::alignment);
}

void* operator new(std::size_t bytes, const std::nothrow_t& quietly) noexcept {
  return operator new(bytes, judge::small_blocks::alignment, quietly);
}

JUDGE_UNCHECKED_ void operator delete(void* block) noexcept {
  if (!judge::small_blocks::release(block, 0))
    operator delete(block, judge::small_blocks::alignment);
}

JUDGE_UNCHECKED_ void operator delete(void* block, std::size_t bytes) noexcept {
  if (!judge::small_blocks::release(block, bytes))
    operator delete(block, bytes, judge::small_blocks::alignment);
}
// NOLINTEND(bugprone-reserved-identifier,misc-definitions-in-headers,performance-no-int-to-ptr)

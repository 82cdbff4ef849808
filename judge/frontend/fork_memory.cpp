#include "frontend/fork_memory.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <cstdio>
#include <cstdlib>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::frontend {
namespace {

/// A fork that reused a gap in the heap would have to copy the page around it.
void fill_gaps_in_heap() {
  constexpr std::size_t largest_gap = std::size_t{1} << 16;
  constexpr int batch = 256;
  malloc_trim(0);
  const auto gap_bytes = [] {
    const struct mallinfo2 heap = mallinfo2();
    return heap.fordblks - heap.keepcost;
  };
  for (std::size_t size = largest_gap; size >= 16; size /= 2) {
    // Once no gap of this size is left, the blocks come from the end of the heap.
    for (std::size_t before = SIZE_MAX, now = gap_bytes(); now < before; now = gap_bytes()) {
      before = now;
      for (std::size_t left = size > 1024 ? 8 : batch; left > 0; --left) {
        [[maybe_unused]] void* volatile kept = std::malloc(size - 8);
      }
    }
  }
}

/// A fork maps these anew in any case. The kernel keeps them for as long as it has room.
void unmap_pages_of_files() {
  const std::string maps = read_bytes("/proc/self/maps").value_or("");
  for (const std::string_view line : split(maps, '\n')) {
    if (!contains(line, " r-xp ") && !line.ends_with(".gch")) continue;
    const auto begin = leading_integer(line, 16).value_or(0);
    const auto end = leading_integer(between(line, "-", " "), 16).value_or(0);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives the address as a number
    madvise(reinterpret_cast<void*>(begin), end - begin, MADV_DONTNEED);
  }
}

}  // namespace

void prepare_memory_for_forks() {
  fill_gaps_in_heap();
  unmap_pages_of_files();
}

}  // namespace judge::frontend

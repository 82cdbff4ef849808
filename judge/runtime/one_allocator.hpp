#pragma once

// g++ lets a replacement leave out `noexcept` only if all earlier declarations are the system's.
#pragma GCC system_header

#include <cstddef>

// Memory passes between the solution and the runner, so both must use one allocator. Being weak,
// a learner's replacements are never inlined, and the loader prefers the runner's.
[[gnu::weak]] void* operator new(std::size_t);
[[gnu::weak]] void* operator new[](std::size_t);
[[gnu::weak]] void operator delete(void*) noexcept;
[[gnu::weak]] void operator delete[](void*) noexcept;
[[gnu::weak]] void operator delete(void*, std::size_t) noexcept;
[[gnu::weak]] void operator delete[](void*, std::size_t) noexcept;

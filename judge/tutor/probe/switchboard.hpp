#pragma once

#include "panel.hpp"

// What a switched copy calls. Most edits of a program crash it or never end, and a new process
// costs as much as a hundred calls, so a failed check jumps back to the entry instead of ending
// this one.
#define JUDGE_UNCHECKED_ __attribute__((__no_sanitize__("address", "undefined")))

extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t),
                                                         void (*)(const volatile void*));

namespace judge_bench_ {

// Declared here, since <sys/mman.h> would add names that the learner may be using.
extern "C" void* judge_map_(void*, unsigned long, int, int, int, long) __asm__("mmap");

constexpr int read_and_write = 3;
constexpr int shared_mapping = 1;
constexpr long deepest_stack_bytes = 8L << 20;
constexpr unsigned long bytes_per_step = 256;

static Panel* const panel = static_cast<Panel*>(
    judge_map_(nullptr, sizeof(Panel), read_and_write, shared_mapping, panel_descriptor, 0));
static sigjmp_buf entrance;
static const char* stack_base = nullptr;  ///< Null between calls.
static void (*solve)(void**, void*);
static void (*restore_globals)();

JUDGE_UNCHECKED_ static void leave(Ending ending) {
  if (stack_base == nullptr) std::_Exit(1);
  panel->readings.ending = ending;
  siglongjmp(entrance, 1);
}

JUDGE_UNCHECKED_ static void step(unsigned statement) {
  if (stack_base == nullptr) return;
  if (statement < max_statements) ++panel->counts[statement];
  if (++panel->readings.steps > panel->orders.fuel ||
      stack_base - static_cast<const char*>(__builtin_frame_address(0)) > deepest_stack_bytes)
    leave(Ending::out_of_fuel);
}

JUDGE_UNCHECKED_ static bool on(int repair) {
  return panel->readings.visits >= panel->orders.first_visit &&
         (panel->orders.repairs[0] == repair || panel->orders.repairs[1] == repair);
}

/// Spares a place with many switches from asking about each.
JUDGE_UNCHECKED_ static bool among(int first, int last) {
  const int* chosen = panel->orders.repairs;
  return panel->readings.visits >= panel->orders.first_visit &&
         ((chosen[0] >= first && chosen[0] <= last) || (chosen[1] >= first && chosen[1] <= last));
}

JUDGE_UNCHECKED_ static void charge(const volatile void* /*block*/, size_t bytes) {
  if (stack_base != nullptr) panel->readings.steps += 1 + static_cast<long>(bytes / bytes_per_step);
}

template <class Value>
void copy(Value& to, const Value& from) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    __builtin_memcpy(&to, &from, sizeof to);
  } else if constexpr (std::is_array_v<Value>) {
    for (size_t index = 0; index < std::extent_v<Value>; ++index) copy(to[index], from[index]);
  } else if constexpr (std::is_copy_assignable_v<Value>) {
    to = from;
  }
}

/// The first call notes the value of `global`, and later ones put it back.
template <auto& global>
void restore() {
  using Value = std::remove_reference_t<decltype(global)>;
  if constexpr (std::is_default_constructible_v<Value>) {
    static Value first;
    static const bool is_noted = (judge_bench_::copy(first, global), true);
    judge_bench_::copy(global, first);
  }
}

template <class Result>
JUDGE_UNCHECKED_ void enter(void** arguments, void* result) {
  if (!panel->orders.keeps_globals) restore_globals();
  __builtin_memset(panel->counts, 0, JUDGE_STATEMENTS_ * sizeof(unsigned));
  if (sigsetjmp(entrance, 0) == 0) {
    stack_base = static_cast<const char*>(__builtin_frame_address(0));
    try {
      solve(arguments, result);
      panel->readings.ending = Ending::returned;
    } catch (...) {
      panel->readings.ending = Ending::crashed;
    }
  }
  stack_base = nullptr;
  if constexpr (!std::is_void_v<Result>) {
    if (panel->readings.ending != Ending::returned) ::new (result) Result();
  }
}

template <class Result>
bool take_over(void (*&entry)(void**, void*), void (*restorer)()) {
  solve = entry;
  entry = enter<Result>;
  restore_globals = restorer;
  struct sigaction action{};
  action.sa_handler = [](int) { leave(Ending::crashed); };
  action.sa_flags = SA_NODEFER;
  for (const int number : {SIGABRT, SIGSEGV, SIGFPE, SIGILL}) sigaction(number, &action, nullptr);
  return __sanitizer_install_malloc_and_free_hooks(charge, [](const volatile void*) {}) != 0;
}

}  // namespace judge_bench_

// A module's own definitions come before the sanitizers'. g++ has these names built in.
#ifdef __clang__
#define JUDGE_CRASH_(name)                                        \
  extern "C" JUDGE_UNCHECKED_ void judge_##name() __asm__(#name); \
  void judge_##name() {                                           \
    judge_bench_::leave(judge_bench_::Ending::crashed);           \
  }
JUDGE_CRASH_(__asan_report_load1)
JUDGE_CRASH_(__asan_report_load4)
JUDGE_CRASH_(__asan_report_load8)
JUDGE_CRASH_(__asan_report_store1)
JUDGE_CRASH_(__asan_report_store4)
JUDGE_CRASH_(__asan_report_store8)
JUDGE_CRASH_(__ubsan_handle_add_overflow_abort)
JUDGE_CRASH_(__ubsan_handle_sub_overflow_abort)
JUDGE_CRASH_(__ubsan_handle_mul_overflow_abort)
JUDGE_CRASH_(__ubsan_handle_divrem_overflow_abort)
JUDGE_CRASH_(__ubsan_handle_shift_out_of_bounds_abort)
JUDGE_CRASH_(__ubsan_handle_out_of_bounds_abort)
JUDGE_CRASH_(__ubsan_handle_pointer_overflow_abort)
JUDGE_CRASH_(__ubsan_handle_type_mismatch_v1_abort)
JUDGE_CRASH_(__ubsan_handle_load_invalid_value_abort)
JUDGE_CRASH_(__ubsan_handle_missing_return)
#endif

#include "toolchain/flavour.hpp"

namespace judge::toolchain {

std::string_view name_of(Flavour flavour) {
  constexpr std::string_view names[] = {"checked", "optimised", "reading"};
  return names[static_cast<int>(flavour)];
}

std::vector<std::string> compile_flags(const Compiler& compiler, Flavour flavour) {
  std::vector<std::string> flags{"-std=gnu++2b", "-DONLINE_JUDGE", "-Ulinux", "-Uunix", "-fPIC",
                                 "-w", "-pipe",
                                 // As on x86, where LeetCode runs.
                                 "-fsigned-char",
                                 // An endless loop must time out, not be deleted.
                                 "-fno-finite-loops"};
  const auto add = [&](std::initializer_list<const char*> more) {
    flags.insert(flags.end(), more.begin(), more.end());
  };
  if (compiler.is_clang) {
    add({"-ferror-limit=1", "-fno-caret-diagnostics", "-fno-addrsig"});
  } else {
    add({"-fmax-errors=1", "-fno-diagnostics-show-caret", "-fno-semantic-interposition"});
  }
  if (flavour == Flavour::optimised) add({"-O2"});
  if (flavour != Flavour::checked) return flags;
  add({"-O0", "-fsanitize=address,undefined", "-fno-sanitize=vptr", "-fno-sanitize-recover=all",
       "-D_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_SANITIZE_VECTOR", "-fno-optimize-sibling-calls",
       "-fstack-clash-protection", "-gdwarf-4", "-g1"});
  if (compiler.is_clang) {
    // Otherwise an array that is the last member of a class is taken to have no end.
    add({"-fno-sanitize=function", "-fstrict-flex-arrays=3"});
  } else {
    add({"-fsanitize=bounds-strict,float-cast-overflow"});
  }
  // An uninitialised local then fails every time, instead of being zero by luck.
  if (compiler.is_clang || compiler.version >= 12) add({"-ftrivial-auto-var-init=pattern"});
  return flags;
}

std::vector<std::string> runner_environment(Flavour flavour) {
  if (flavour == Flavour::optimised) return {};
  const std::string shared =
      "symbolize=0:disable_coredump=0:print_summary=0:stack_trace_format='frame %m %o'";
  return {"ASAN_OPTIONS=" + shared +
              ":detect_leaks=0:detect_odr_violation=0:detect_stack_use_after_return=1"
              // Once deep recursion has filled this pool of frames, every call scans all of it.
              ":min_uar_stack_size_log=16:max_uar_stack_size_log=16"
              ":handle_abort=1:handle_sigill=1:print_legend=0:malloc_context_size=0"
              // Steps through a map or set are unchecked library code: spoil what they read.
              ":max_free_fill_size=32"
              ":quarantine_size_mb=16:max_allocation_size_mb=4096",
          "UBSAN_OPTIONS=" + shared + ":print_stacktrace=1"};
}

}  // namespace judge::toolchain

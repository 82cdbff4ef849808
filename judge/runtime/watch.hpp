#pragma once

// What the marks in a watched copy of a solution call; source/watch.cpp writes them. They count
// into a file that the judge reads once the solution has been stopped.
namespace judge_watch_ {

constexpr int log_descriptor = 5;

/// The log is one of these, and then a count for each statement: of a loop, its rounds so far; of a
/// call, how many are unfinished.
struct Totals {
  unsigned long calls;
  unsigned long depth;
  unsigned long max_depth;
  unsigned long calls_at_max_depth;
};

#ifdef JUDGE_STATEMENTS_

// Declared here, since <sys/mman.h> would add names that the learner may be using.
extern "C" void* judge_map_(void*, unsigned long, int, int, int, long) __asm__("mmap");

struct Log {
  Totals totals;
  unsigned long counts[JUDGE_STATEMENTS_];
};

constexpr int read_and_write = 3;
constexpr int shared_mapping = 1;
static volatile Log* const log = static_cast<Log*>(
    judge_map_(nullptr, sizeof(Log), read_and_write, shared_mapping, log_descriptor, 0));

struct Call_ {
  explicit Call_(int statement) : count(log->counts[statement]) {
    volatile Totals& totals = log->totals;
    count = count + 1;
    totals.calls = totals.calls + 1;
    totals.depth = totals.depth + 1;
    if (totals.depth <= totals.max_depth) return;
    totals.max_depth = totals.depth;
    totals.calls_at_max_depth = totals.calls;
  }
  ~Call_() {
    count = count - 1;
    log->totals.depth = log->totals.depth - 1;
  }

  volatile unsigned long& count;
};

/// In a recursion, the count is that of the unfinished run of the loop that has gone on longest.
struct Loop_ {
  explicit Loop_(int statement) : count(log->counts[statement]), outer(count) {}
  ~Loop_() { count = outer; }

  /// Always false, so that it can stand in an `if`.
  bool round_() {
    if (++rounds > outer) count = rounds;
    return false;
  }

  volatile unsigned long& count;
  unsigned long outer;
  unsigned long rounds = 0;
};

#endif

}  // namespace judge_watch_

#pragma once

// The file that the judge shares with a switched copy of a solution. It is compiled before the
// learner's file, so its one global name ends in an underscore.
namespace judge_bench_ {

constexpr int panel_descriptor = 5;
constexpr unsigned max_shown_bytes = 1U << 16;
constexpr unsigned max_statements = 4096;

/// Written by the judge before each call.
struct Orders {
  int repairs[2] = {-1, -1};  ///< Those that are switched on.
  long fuel = 0;              ///< In steps: statements, and allocations by their size.
  long first_visit = 0;       ///< Of a watched place: before it, the code runs as written.
  long shown_visit = 0;       ///< At this visit the values are noted, and the call ends.
  bool keeps_globals = false;
};

enum class Ending : int { died, returned, crashed, out_of_fuel };

struct Readings {
  Ending ending = Ending::died;
  unsigned shown_bytes = 0;
  long steps = 0;
  long visits = 0;
};

struct Panel {
  Orders orders;
  Readings readings;
  unsigned counts[max_statements];  ///< How often each statement ran.
  char shown[max_shown_bytes];      ///< For each value, a count of bytes and then its snapshot.
};

}  // namespace judge_bench_

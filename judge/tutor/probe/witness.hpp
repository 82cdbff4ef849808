#pragma once

#include "snapshot.hpp"
#include "switchboard.hpp"

// What a copy calls that notes the learner's values at one visit of one place.
namespace judge_bench_ {

JUDGE_UNCHECKED_ static bool visit() {
  return ++panel->readings.visits == panel->orders.shown_visit;
}

template <class Value>
void show(const Value& value) {
  judge_probe_::take_snapshot(judge_probe_::write_object<Value>, &value);
  const auto bytes = static_cast<unsigned>(judge_probe_::snapshot_bytes);
  unsigned& used = panel->readings.shown_bytes;
  if (used + sizeof bytes + bytes > max_shown_bytes) leave(Ending::crashed);
  __builtin_memcpy(panel->shown + used, &bytes, sizeof bytes);
  __builtin_memcpy(panel->shown + used + sizeof bytes, judge_probe_::snapshot, bytes);
  used += sizeof bytes + bytes;
}

/// An element of a vector<bool> is shown as the bool that it stands for.
inline void show(const std::vector<bool>::reference& flag) {
  show(static_cast<bool>(flag));
}

}  // namespace judge_bench_

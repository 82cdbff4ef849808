#pragma once

#include <chrono>
#include <utility>

namespace judge {

inline double milliseconds_of(std::chrono::nanoseconds duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

class Stopwatch {
 public:
  double elapsed_ms() const { return milliseconds_of(Clock::now() - start_); }

  /// Returns the time elapsed, and starts again.
  double lap_ms() {
    const auto now = Clock::now();
    return milliseconds_of(now - std::exchange(start_, now));
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace judge

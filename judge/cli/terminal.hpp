#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "base/stopwatch.hpp"

namespace judge::cli {

enum class Style : std::uint8_t { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

/// Standard output and error. Colour and progress appear only on a terminal. Thread-safe.
class Terminal {
 public:
  Terminal();
  ~Terminal();

  /// What the user types to run the judge: "judge", or the launcher's path.
  const std::string& program() const { return program_; }

  /// `text` made printable, then styled if standard output takes colour.
  std::string styled(Style style, std::string_view text) const;

  /// Writes as it is. Users' text must have been through `printable` or `styled`.
  void write(std::string_view text);

  /// Like `write`, with each "`judge " in the advice spelled as the user would type it.
  void say(std::string_view text);

  /// Says any text safely, on standard error.
  void warn(std::string_view text);

  /// Shows what is being done, with a running clock, until the next output or activity.
  void progress(std::string_view activity);

  /// True if standard output has refused some text. That is said once, and the work goes on.
  bool lost_output() const { return lost_output_; }

 private:
  void emit(int descriptor, std::string_view text);
  std::string as_typed(std::string_view text) const;

  std::string program_;
  bool colour_;
  std::atomic<bool> lost_output_ = false;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::string activity_;
  Stopwatch since_;
  std::jthread ticker_;
};

}  // namespace judge::cli

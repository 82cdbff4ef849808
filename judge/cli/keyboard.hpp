#pragma once

#include <termios.h>

#include <chrono>
#include <optional>

namespace judge::cli {

/// Reads single keys from standard input, unechoed, while it exists.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// The next key, or '\0' if none comes in time.
  char key(std::chrono::milliseconds patience);

 private:
  std::optional<termios> original_;
  bool closed_ = false;
};

}  // namespace judge::cli

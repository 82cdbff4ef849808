#include "cli/keyboard.hpp"

#include <poll.h>
#include <unistd.h>

namespace judge::cli {

Keyboard::Keyboard() {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return;
  original_ = modes;
  modes.c_lflag &= ~(ICANON | ECHO);
  modes.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

Keyboard::~Keyboard() {
  if (original_) tcsetattr(STDIN_FILENO, TCSANOW, &*original_);
}

char Keyboard::key(std::chrono::milliseconds patience) {
  pollfd input{closed_ ? -1 : STDIN_FILENO, POLLIN, 0};
  char pressed = '\0';
  if (poll(&input, 1, static_cast<int>(patience.count())) > 0) {
    closed_ = read(STDIN_FILENO, &pressed, 1) <= 0;
  }
  return pressed;
}

}  // namespace judge::cli

#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/program.hpp"
#include "base/text.hpp"

namespace judge::cli {
namespace {

constexpr const char* clear_line = "\r\033[K";

bool is_capable_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

}  // namespace

Terminal::Terminal()
    : program_(printable(shell_quote(environment("JUDGE_LAUNCHER").value_or("judge")))),
      colour_(is_capable_terminal(STDOUT_FILENO) && !environment("NO_COLOR")) {}

Terminal::~Terminal() {
  emit(STDERR_FILENO, "");
}

std::string Terminal::styled(Style style, std::string_view text) const {
  if (!colour_) return printable(text);
  return fmt::format("\033[{}m{}\033[0m", static_cast<int>(style), printable(text));
}

std::string Terminal::as_typed(std::string_view text) const {
  return replace_all(text, "`judge ", "`" + program_ + " ");
}

void Terminal::emit(int descriptor, std::string_view text) {
  const std::scoped_lock lock(mutex_);
  if (!activity_.empty()) std::fputs(clear_line, stderr);
  activity_.clear();
  if (descriptor == STDERR_FILENO) {
    std::fwrite(text.data(), 1, text.size(), stderr);
    return;
  }
  try {
    write_output(text);
  } catch (const Fault& error) {
    if (!lost_output_.exchange(true)) std::fprintf(stderr, "%s\n", error.what());
  }
}

void Terminal::write(std::string_view text) {
  emit(STDOUT_FILENO, text);
}

void Terminal::say(std::string_view text) {
  write(as_typed(text));
}

void Terminal::warn(std::string_view text) {
  emit(STDERR_FILENO, as_typed(printable(trim(text))) + "\n");
}

void Terminal::progress(std::string_view activity) {
  if (!is_capable_terminal(STDERR_FILENO) || environment("NO_COLOR")) return;
  const std::scoped_lock lock(mutex_);
  if (activity_.empty()) since_.lap_ms();
  activity_ = shorten(printable(activity), 68);
  changed_.notify_one();
  if (ticker_.joinable()) return;
  ticker_ = std::jthread([this](const std::stop_token& stop) {
    std::unique_lock ticker_lock(mutex_);
    while (!stop.stop_requested()) {
      const std::string shown = activity_;
      if (!shown.empty()) {
        std::fprintf(stderr, "%s%s... %.0f s", clear_line, shown.c_str(),
                     since_.elapsed_ms() / 1000);
      }
      changed_.wait_for(ticker_lock, stop, std::chrono::seconds(1),
                        [&] { return activity_ != shown; });
    }
  });
}

}  // namespace judge::cli

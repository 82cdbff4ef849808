#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/json.hpp"

namespace judge::testing {

/// Added to the test's own environment. An empty value unsets the variable.
using Environment = std::map<std::string, std::string>;

struct Finished {
  int status = 0;  ///< The exit status, or 128 plus the signal.
  std::string out;
  std::string err;
  long peak_memory_kb = 0;  ///< Of the process or its largest child.
  double own_cpu_ms = 0;    ///< Without its children.

  /// Throws unless standard output is one JSON value.
  Json json() const { return Json::parse(out); }
  std::string text() const { return out + err; }
};

/// Polls until `condition` holds. False if it does not within `patience`.
bool eventually(const std::function<bool()>& condition,
                std::chrono::seconds patience = std::chrono::seconds(90));

/// A program that a test has started. It is killed if the test leaves it running.
class Child {
 public:
  /// `before_exec` runs in the new process.
  explicit Child(const std::vector<std::string>& arguments, const Environment& environment = {},
                 const fs::path& folder = ".", const std::function<void()>& before_exec = {});
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t id() const { return id_; }
  void type(std::string_view text);
  void signal(int number) const;

  /// Standard output so far.
  std::string out() const;

  /// Waits for `text` to appear after whatever the last call waited for.
  bool prints(std::string_view text);

  /// Closes its standard input, and waits for its end.
  Finished finish();

 private:
  Scratch scratch_;
  Descriptor input_;
  pid_t id_ = 0;
  std::size_t seen_ = 0;
};

}  // namespace judge::testing

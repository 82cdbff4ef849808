#pragma once

#include <functional>
#include <mutex>

#include "base/stopwatch.hpp"
#include "web/api.hpp"

namespace judge::web {

/// Work that runs code. It tells the page what happens, one JSON object a line, and is cancelled
/// when the page hangs up. Safe to use from several threads.
class Job {
 public:
  Job(Site& site, const Send& send);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  void emit(std::string_view event, const Json& fields);
  sandbox::StopCheck stop_check();

 private:
  Site& site_;
  const Send& send_;
  std::mutex mutex_;
  Stopwatch since_probe_;
  bool abandoned_ = false;
};

/// The last event is "result", with what `work` returns, or else "error".
Reply job_reply(Site& site, std::function<Json(Job&)> work);

}  // namespace judge::web

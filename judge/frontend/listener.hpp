#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The resident compiler's processes. The first one never sees a job: it only forks.
namespace judge::frontend {

struct Job {
  bool only_reads = false;
  std::string header;                                      ///< To include first; or empty.
  std::vector<std::pair<std::string, std::string>> files;  ///< The first includes the others.
};

/// Enters the folder of `socket`. Exits if another process serves it.
void become_resident(const std::string& socket);

/// Returns only in a fresh, confined fork, with its one job. The caller's own process exits when it
/// has been idle for long, or when its socket is removed.
Job await_job();

/// Returns only if the judge wants the unit compiled too.
void send_tree(std::string_view tree);

[[noreturn]] void finish_job(std::string_view ending, std::string_view diagnostics,
                             std::string_view product);

}  // namespace judge::frontend

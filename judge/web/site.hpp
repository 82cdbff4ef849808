#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "kit/kit.hpp"
#include "practice/workspace.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::web {

/// What requests share. Safe to use from several threads.
class Site {
 public:
  static constexpr int max_jobs = 4;

  Site(kit::Kit its_kit, practice::Workspace its_workspace)
      : kit(std::move(its_kit)), workspace(std::move(its_workspace)) {}

  const kit::Kit kit;
  const practice::Workspace workspace;
  std::atomic<int> running_jobs = 0;

  /// Found when it is first needed. Throws Fault if there is no working compiler.
  toolchain::Toolchain& toolchain();

  /// `listener` hears of the toolchain's slow, one-time work until it is replaced by an empty one.
  void listen(const void* owner, toolchain::Progress listener);

  /// Holds a page for the browser to fetch, and returns its name. Only the last few are held.
  std::string hold_page(std::string html);
  std::optional<std::string> held_page(const std::string& name);

 private:
  std::mutex toolchain_mutex_;
  std::optional<toolchain::Toolchain> toolchain_;
  std::mutex mutex_;
  std::map<const void*, toolchain::Progress> listeners_;
  std::deque<std::pair<std::string, std::string>> pages_;
};

}  // namespace judge::web

#include "web/site.hpp"

#include "base/hash.hpp"

namespace judge::web {
namespace {

constexpr std::size_t pages_held = 8;

}  // namespace

toolchain::Toolchain& Site::toolchain() {
  const std::scoped_lock lock(toolchain_mutex_);
  if (toolchain_) return *toolchain_;
  return toolchain_.emplace(toolchain::Settings{.secrets = {kit.root(), workspace.root()},
                                                .progress = [this](std::string_view activity) {
                                                  const std::scoped_lock guard(mutex_);
                                                  for (const auto& entry : listeners_)
                                                    entry.second(activity);
                                                }});
}

void Site::listen(const void* owner, toolchain::Progress listener) {
  const std::scoped_lock lock(mutex_);
  listeners_.erase(owner);
  if (listener) listeners_.emplace(owner, std::move(listener));
}

std::string Site::hold_page(std::string html) {
  std::string name = fingerprint({html});
  const std::scoped_lock lock(mutex_);
  if (pages_.size() == pages_held) pages_.pop_front();
  pages_.emplace_back(name, std::move(html));
  return name;
}

std::optional<std::string> Site::held_page(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  for (const auto& [held_name, html] : pages_) {
    if (held_name == name) return html;
  }
  return std::nullopt;
}

}  // namespace judge::web

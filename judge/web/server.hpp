#pragma once

#include <functional>
#include <optional>
#include <string>

#include "web/site.hpp"

namespace judge::web {

/// Serves `site` on the loopback address until a signal arrives. Port 0 is any free one; with no
/// port it is the usual one, if that is free. Throws InputError if the port cannot be had.
void serve(Site& site, std::optional<int> port,
           const std::function<void(const std::string& url, int port)>& on_listening);

}  // namespace judge::web

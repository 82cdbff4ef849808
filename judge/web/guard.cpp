#include "web/guard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "base/text.hpp"
#include "web/api.hpp"

namespace judge::web {
namespace {

/// Any other name may be one that a hostile site has pointed at this machine. The port is free,
/// so that a tunnel may forward another.
bool names_loopback(std::string_view host) {
  const std::size_t colon = std::min(host.find(':'), host.size());
  const std::string_view name = host.substr(0, colon);
  return (name == "127.0.0.1" || name == "localhost") &&
         host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
}

/// Takes as long wherever the first difference is.
bool starts_with_secret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) difference |= text[at] ^ secret[at];
  return difference == 0;
}

/// The page reads JSON, and a person who opened the address reads text.
Reply forbid(const Request& request, const std::string& reason) {
  if (contains(request.path, "/api/")) return error_reply(http_status::forbidden, reason);
  return {.status = http_status::forbidden, .type = "text/plain", .body = reason + "\n"};
}

}  // namespace

Guard::Guard() {
  std::random_device random;
  prefix_ = fmt::format("/{:08x}{:08x}{:08x}{:08x}/", random(), random(), random(), random());
}

std::optional<Reply> Guard::refusal(const Request& request) const {
  const auto& headers = request.headers;
  const auto host = headers.find("host");
  if (headers.count("host") != 1 || !names_loopback(host->second)) {
    return forbid(request, "The judge answers only to the names 127.0.0.1 and localhost.");
  }
  const auto [first_origin, end] = headers.equal_range("origin");
  if (std::any_of(first_origin, end,
                  [&](const auto& origin) { return origin.second != "http://" + host->second; })) {
    return forbid(request, "The judge does not answer other sites' pages.");
  }
  if (!starts_with_secret(request.path + "/", prefix_)) {
    return forbid(request,
                  "This address is incomplete or out of date. Open the whole address that "
                  "`judge serve` printed when it last started.");
  }
  if (request.path.size() < prefix_.size()) {
    return Reply{.status = http_status::moved, .headers = {{"Location", prefix_}}};
  }
  // The limit on a body's size is checked against its declared length.
  if (headers.contains("transfer-encoding") || headers.contains("content-encoding") ||
      (request.method != "GET" && request.method != "HEAD" &&
       !headers.contains("content-length"))) {
    return error_reply(http_status::length_required,
                       "Send the body whole and uncompressed, with a Content-Length.");
  }
  return std::nullopt;
}

}  // namespace judge::web

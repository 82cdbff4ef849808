#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

// Requests and replies, apart from the library that carries them.
namespace judge::web {

namespace http_status {
constexpr int ok = 200;
constexpr int moved = 307;
constexpr int bad_request = 400;
constexpr int forbidden = 403;
constexpr int not_found = 404;
constexpr int conflict = 409;
constexpr int length_required = 411;
constexpr int too_large = 413;
constexpr int fault = 500;
}  // namespace http_status

/// Room for the longest source and the longest input.
constexpr std::size_t max_request_bytes = std::size_t{8} << 20;

struct Request {
  std::string method;
  std::string path;
  std::multimap<std::string, std::string> headers;  ///< The names are in lower case.
  std::string_view body;
};

/// Sends some more of a reply. False once the browser has hung up.
using Send = std::function<bool(std::string_view)>;

struct Reply {
  int status = http_status::ok;
  std::string type = "application/json";
  std::string body;
  std::map<std::string, std::string> headers;
  /// If set, it writes the body, piece by piece. It must not throw.
  std::function<void(const Send&)> stream;
};

}  // namespace judge::web

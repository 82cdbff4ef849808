#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "base/json.hpp"

namespace judge::testing {

struct HttpRequest {
  std::string method = "GET";
  std::string path;
  std::string body;
  std::map<std::string, std::string> headers;
  /// Sees the body received so far. Returning false hangs up.
  std::function<bool(std::string_view)> on_body;
};

struct HttpReply {
  int status = 0;  ///< 0 if nothing answered.
  std::map<std::string, std::string> headers;
  std::string body;

  Json json() const { return Json::parse(body); }
};

/// One exchange with a server on this machine.
HttpReply http(int loopback_port, const HttpRequest& request);

}  // namespace judge::testing

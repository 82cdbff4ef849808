#pragma once

#include <optional>
#include <string>

#include "web/message.hpp"

namespace judge::web {

/// The server runs code, so it answers only someone who has its address, and never another site.
class Guard {
 public:
  /// Draws a new token.
  Guard();

  /// "/TOKEN/". The token is in the path because a cookie would be sent to every local port.
  const std::string& prefix() const { return prefix_; }

  /// The reply to a request that may go no further. It needs only the headers.
  std::optional<Reply> refusal(const Request& request) const;

 private:
  std::string prefix_;
};

}  // namespace judge::web

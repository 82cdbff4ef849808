#include "testing/http.hpp"

#include <httplib.h>

namespace judge::testing {

HttpReply http(int loopback_port, const HttpRequest& request) {
  httplib::Client client("127.0.0.1", loopback_port);
  client.set_read_timeout(300);
  client.set_write_timeout(300);
  client.set_tcp_nodelay(true);
  HttpReply reply;
  httplib::Request sent;
  sent.method = request.method;
  sent.path = request.path;
  sent.body = request.body;
  sent.headers.insert(request.headers.begin(), request.headers.end());
  sent.response_handler = [&](const httplib::Response& response) {
    reply.status = response.status;
    reply.headers.insert(response.headers.begin(), response.headers.end());
    return true;
  };
  sent.content_receiver = [&](const char* bytes, std::size_t count, auto... /*progress*/) {
    reply.body.append(bytes, count);
    return !request.on_body || request.on_body(reply.body);
  };
  client.send(sent);
  return reply;
}

}  // namespace judge::testing

#include "web/server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <future>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sandbox/interrupt.hpp"
#include "web/api.hpp"
#include "web/guard.hpp"

namespace judge::web {
namespace {

constexpr const char* loopback = "127.0.0.1";
/// A browser keeps drafts by port, so a steady one lets them outlast a restart.
constexpr int usual_port = 8451;
/// Far more than `Site::max_jobs`, so that pages are served while solutions run.
constexpr std::size_t thread_count = 24;

const std::map<std::string, std::string> standard_headers{
    {"Content-Security-Policy",
     "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
     "frame-ancestors 'none'"},
    {"Referrer-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cache-Control", "no-store"}};

Request request_of(const httplib::Request& raw) {
  Request request{.method = raw.method, .path = raw.path, .body = raw.body};
  for (const auto& [name, value] : raw.headers) request.headers.emplace(lower_case(name), value);
  return request;
}

void send_reply(Reply reply, httplib::Response& response) {
  response.status = reply.status;
  reply.headers.insert(standard_headers.begin(), standard_headers.end());
  for (const auto& [name, value] : reply.headers) response.set_header(name, value);
  if (reply.stream) {
    response.set_chunked_content_provider(
        reply.type, [stream = std::move(reply.stream)](std::size_t, httplib::DataSink& to) {
          stream([&](std::string_view bytes) { return to.write(bytes.data(), bytes.size()); });
          to.done();
          return true;
        });
  } else if (!reply.body.empty()) {
    // `set_content` would compress it, which takes far longer than sending it over loopback.
    const std::size_t size = reply.body.size();
    response.set_content_provider(
        size, reply.type,
        [body = std::move(reply.body)](std::size_t from, std::size_t count, httplib::DataSink& to) {
          return from < body.size() && to.write(&body[from], std::min(count, body.size() - from));
        });
  }
}

void route_requests(httplib::Server& server, Site& site, const Guard& guard) {
  using Outcome = httplib::Server::HandlerResponse;
  server.set_pre_routing_handler([&](const httplib::Request& raw, httplib::Response& response) {
    const auto refusal = guard.refusal(request_of(raw));
    if (refusal) send_reply(*refusal, response);
    return refusal ? Outcome::Handled : Outcome::Unhandled;
  });
  const auto handle = [&](const httplib::Request& raw, httplib::Response& response) {
    Request request = request_of(raw);
    request.path.erase(0, guard.prefix().size());
    send_reply(answer(site, request), response);
  };
  server.Get(".*", handle);
  server.Post(".*", handle);
  server.set_error_handler(httplib::Server::HandlerWithResponse(
      [](const httplib::Request& /*raw*/, httplib::Response& response) {
        if (response.status != http_status::too_large) return Outcome::Unhandled;
        send_reply(
            error_reply(response.status, fmt::format("A request is JSON, of {} at most. Send less.",
                                                     format_bytes(max_request_bytes))),
            response);
        return Outcome::Handled;
      }));
}

/// Returns the port.
int bind_loopback(httplib::Server& server, std::optional<int> wanted) {
  int listener = -1;
  // The library's own options would let a second server share the port.
  server.set_socket_options([&](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    listener = socket;
  });
  int port = wanted.value_or(usual_port);
  if (port == 0 || !server.bind_to_port(loopback, port)) {
    if (wanted.value_or(0) != 0) {
      throw InputError(fmt::format(
          "Port {} is in use, or is not yours to use. `--port 0` takes any free one.", port));
    }
    port = server.bind_to_any_port(loopback);
  }
  if (port < 0) throw Fault("Cannot listen on 127.0.0.1. Check that the loopback network is up.");
  // The library's queue holds five connections, and one more would wait a second to try again.
  listen(listener, SOMAXCONN);
  return port;
}

}  // namespace

void serve(Site& site, std::optional<int> port,
           const std::function<void(const std::string& url, int port)>& on_listening) {
  const Guard guard;
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(thread_count); };
  server.set_tcp_nodelay(true);
  server.set_payload_max_length(max_request_bytes);
  // A kept connection would hold a thread, and would take a refused body for the next request.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  route_requests(server, site, guard);
  const int bound = bind_loopback(server, port);
  on_listening(fmt::format("http://{}:{}{}", loopback, bound, guard.prefix()), bound);

  auto listening = std::async(std::launch::async, [&] { server.listen_after_bind(); });
  while (sandbox::interrupt_signal() == 0 || !server.is_running()) {
    if (listening.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready) {
      throw Fault("The server can no longer accept connections. Start it again.");
    }
  }
  server.stop();
}

}  // namespace judge::web

#include "testing/browser.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>

#include <csignal>
#include <thread>

#include "base/text.hpp"
#include "testing/http.hpp"

namespace judge::testing {
namespace {

constexpr const char* chromium_program = "/usr/bin/chromium";
constexpr const char* driver_program = "/usr/bin/chromedriver";

/// The driver leads a process group, so that the browser can be ended with it.
void lead_group_and_die_with_test() {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

Json capabilities(const fs::path& profile) {
  const Json flags = {"--headless=new",
                      "--no-sandbox",  // Its sandbox refuses root, and fails in containers.
                      "--no-zygote",
                      "--disable-gpu",
                      "--disable-dev-shm-usage",
                      "--disable-background-networking",
                      "--disable-component-update",
                      "--disable-extensions",
                      "--no-proxy-server",
                      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
                      "--remote-debugging-pipe",  // It then ends when the driver does.
                      "--user-data-dir=" + (profile / "data").string()};
  return {{"goog:chromeOptions", {{"binary", chromium_program}, {"args", flags}}},
          {"goog:loggingPrefs", {{"browser", "SEVERE"}}},
          {"timeouts", {{"script", 120'000}}}};
}

std::string from_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char letter : text.substr(0, text.find('='))) {
    bits = bits << 6 | digits.find(letter);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

/// Each look costs the browser some work, so these are further apart than `eventually` has them.
bool poll_browser(const std::function<bool()>& condition) {
  return eventually([&] {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
    return false;
  });
}

}  // namespace

bool Browser::installed() {
  return fs::exists(chromium_program) && fs::exists(driver_program);
}

Browser::Browser()
    : driver_({driver_program, "--port=0"},
              {{"HOME", profile_.path()},
               {"TMPDIR", profile_.path()},
               {"XDG_CONFIG_HOME", ""},
               {"XDG_CACHE_HOME", ""}},
              ".", lead_group_and_die_with_test) {
  constexpr std::string_view ready = "started successfully on port ";
  if (!driver_.prints(ready) || !driver_.prints("\n")) {
    throw std::runtime_error("chromedriver did not start: " + driver_.out());
  }
  port_ = static_cast<int>(leading_integer(between(driver_.out(), ready, "\n")).value());
  const Json started = command(
      "POST", "/session", {{"capabilities", {{"alwaysMatch", capabilities(profile_.path())}}}});
  session_ = "/session/" + started.at("sessionId").get<std::string>();
  resize(1366, 768);
}

Browser::~Browser() {
  http(port_, {.method = "DELETE", .path = session_});
  kill(-driver_.id(), SIGKILL);
}

Json Browser::command(const std::string& method, const std::string& path, const Json& body) const {
  const HttpReply reply = http(port_, {.method = method,
                                       .path = session_ + path,
                                       .body = method == "POST" ? dump(body) : "",
                                       .headers = {{"Content-Type", "application/json"}}});
  if (reply.status != 200) {
    throw std::runtime_error(fmt::format("WebDriver {} {} failed: {}", path,
                                         shorten(dump(body), 300), shorten(reply.body, 600)));
  }
  return reply.json().at("value");
}

void Browser::devtools(const std::string& name, const Json& parameters) {
  command("POST", "/goog/cdp/execute", {{"cmd", name}, {"params", parameters}});
}

void Browser::open(const std::string& url) {
  command("POST", "/url", {{"url", url}});
}

void Browser::open_file(const fs::path& path) {
  std::string url = "file://";
  for (const unsigned char byte : fs::absolute(path).string()) {
    url += byte == '/' ? "/" : fmt::format("%{:02X}", byte);
  }
  open(url);
}

void Browser::reload() {
  command("POST", "/refresh");
}

Json Browser::run(const std::string& script, const Json& arguments) {
  return command("POST", "/execute/sync", {{"script", script}, {"args", arguments}});
}

bool Browser::wait_for(const std::string& expression) {
  return poll_browser([&] { return run("return Boolean(" + expression + ")").get<bool>(); });
}

bool Browser::shows(const std::string& selector, const std::string& part) {
  if (poll_browser([&] { return contains(text(selector), part); })) return true;
  ADD_FAILURE() << selector << " never showed \"" << part << "\". It shows:\n" << text(selector);
  return false;
}

std::string Browser::text(const std::string& selector) {
  return run(
      "const found = document.querySelector(arguments[0]);"
      "return found?.checkVisibility() ? found.innerText ?? found.textContent : ''",
      Json::array({selector}));
}

int Browser::count(const std::string& selector) {
  return run("return document.querySelectorAll(arguments[0]).length", Json::array({selector}));
}

Json Browser::element(const std::string& selector) {
  if (!wait_for("document.querySelector(" + dump(selector) + ")?.checkVisibility()")) {
    throw std::runtime_error("The page never showed " + selector);
  }
  return command("POST", "/element", {{"using", "css selector"}, {"value", selector}});
}

void Browser::click(const std::string& selector) {
  command("POST", "/element/" + element(selector).front().get<std::string>() + "/click");
}

void Browser::send_keys(const std::string& text) {
  Json strokes = Json::array();
  Json releases = Json::array();
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    const std::string key = text[start] == '\n' ? keys::enter : text.substr(start, end - start);
    const bool held = key == keys::shift || key == keys::control || key == keys::alt;
    strokes.push_back({{"type", "keyDown"}, {"value", key}});
    (held ? releases : strokes).push_back({{"type", "keyUp"}, {"value", key}});
  }
  strokes.insert(strokes.end(), releases.begin(), releases.end());
  const Json keyboard = {{"type", "key"}, {"id", "keyboard"}, {"actions", strokes}};
  command("POST", "/actions", {{"actions", Json::array({keyboard})}});
}

void Browser::enter_frame(const std::string& selector) {
  command("POST", "/frame", {{"id", selector.empty() ? Json() : element(selector)}});
}

std::string Browser::new_tab() {
  std::string left = command("GET", "/window");
  switch_tab(command("POST", "/window/new", {{"type", "tab"}}).at("handle"));
  return left;
}

void Browser::switch_tab(const std::string& tab) {
  command("POST", "/window", {{"handle", tab}});
}

void Browser::prefer_dark(bool dark) {
  const Json feature = {{"name", "prefers-color-scheme"}, {"value", dark ? "dark" : "light"}};
  devtools("Emulation.setEmulatedMedia", {{"features", Json::array({feature})}});
}

void Browser::resize(int width, int height) {
  devtools("Emulation.setDeviceMetricsOverride",
           {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

void Browser::screenshot(const fs::path& file) {
  write_file(file, from_base64(command("GET", "/screenshot").get<std::string>()));
}

std::vector<std::string> Browser::errors() {
  std::vector<std::string> messages;
  for (const Json& entry : command("POST", "/se/log", {{"type", "browser"}})) {
    messages.push_back(entry.at("message"));
  }
  return messages;
}

}  // namespace judge::testing

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "testing/child.hpp"

/// Starts a test that needs a browser.
#define SKIP_WITHOUT_CHROMIUM() \
  if (!::judge::testing::Browser::installed()) GTEST_SKIP() << "Chromium is not installed"

namespace judge::testing {

/// WebDriver's names for keys. A modifier stays down until the end of the text that it is in.
namespace keys {
inline const std::string tab = "\uE004";
inline const std::string enter = "\uE007";
inline const std::string shift = "\uE008";
inline const std::string control = "\uE009";
inline const std::string alt = "\uE00A";
inline const std::string escape = "\uE00C";
inline const std::string end = "\uE010";
inline const std::string home = "\uE011";
inline const std::string left = "\uE012";
inline const std::string up = "\uE013";
inline const std::string right = "\uE014";
inline const std::string down = "\uE015";
}  // namespace keys

/// Headless Chromium, driven through chromedriver, with a laptop's window. It reaches only files
/// and this machine. Selectors are CSS. A failed command throws std::runtime_error.
/// Starting one costs over a second of processor time, so let a test do much with it.
class Browser {
 public:
  static bool installed();

  Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  void open(const std::string& url);
  void open_file(const fs::path& path);
  void reload();

  /// Runs the body of a function, which sees `arguments`, and returns what it returns. A promise
  /// is awaited.
  Json run(const std::string& script, const Json& arguments = Json::array());

  /// Polls until the expression is true. False if it never is.
  [[nodiscard]] bool wait_for(const std::string& expression);

  /// Polls until the element shows `part`. Fails the test, quoting the element, if it never does.
  bool shows(const std::string& selector, const std::string& part);

  /// What the first matching element shows now; empty if there is none.
  std::string text(const std::string& selector);
  int count(const std::string& selector);

  /// Waits for the element, then clicks it with the mouse.
  void click(const std::string& selector);

  /// Types into whatever has the focus.
  void send_keys(const std::string& text);

  /// Later commands go to this frame, or to the page if the selector is empty.
  void enter_frame(const std::string& selector);

  /// Opens a blank tab and moves to it. Returns the tab that was left.
  std::string new_tab();
  void switch_tab(const std::string& tab);

  void prefer_dark(bool dark);
  void resize(int width, int height);

  /// Writes a PNG.
  void screenshot(const fs::path& file);

  /// The errors on the console since the last call: exceptions, failed loads, refusals by policy.
  std::vector<std::string> errors();

 private:
  Json command(const std::string& method, const std::string& path,
               const Json& body = Json::object()) const;
  void devtools(const std::string& name, const Json& parameters);
  Json element(const std::string& selector);

  Scratch profile_;
  Child driver_;
  int port_ = 0;
  std::string session_;
};

}  // namespace judge::testing

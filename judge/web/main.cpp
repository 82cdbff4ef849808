// judge-serve, which `judge serve` becomes once it has checked its arguments.

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "sandbox/interrupt.hpp"
#include "web/server.hpp"

namespace judge::web {
namespace {

int serve_reporting_errors(const std::vector<std::string>& words) {
  const bool json = words.back() == "json";
  const auto fail = [&](const std::exception& error, int exit_status) {
    fmt::print(json ? stdout : stderr, "{}\n",
               json ? dump({{"error", error.what()}}) : printable(error.what()));
    return exit_status;
  };
  try {
    if (words.size() != 5) throw InputError("This is a part of the judge. Run `judge serve`.");
    Site site{kit::Kit(words[1]), practice::Workspace(words[2])};
    const std::string folder = site.workspace.root();
    serve(site, leading_integer(words[3]), [&](const std::string& url, int port) {
      if (json) {
        fmt::print("{}\n", dump({{"url", url}, {"port", port}, {"workspace", folder}}));
      } else {
        fmt::print(
            "Open {}\nYour code is saved in {}\n"
            "Anyone on this machine who has the address can run code as you. Ctrl-C stops it.\n",
            url, printable(folder));
      }
      std::fflush(stdout);
    });
    return 0;
  } catch (const InputError& error) {
    return fail(error, 2);
  } catch (const std::exception& error) {
    return fail(error, 3);
  }
}

}  // namespace
}  // namespace judge::web

int main(int count, char** words) {
  judge::sandbox::catch_interrupts();
  return judge::web::serve_reporting_errors({words, words + count});
}

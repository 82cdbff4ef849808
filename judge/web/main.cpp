// judge-serve, which `judge serve` becomes once it has checked its arguments.

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/program.hpp"
#include "base/text.hpp"
#include "sandbox/interrupt.hpp"
#include "web/server.hpp"

namespace judge::web {
namespace {

int serve_reporting_errors(const std::vector<std::string>& words) {
  const bool json = words.back() == "json";
  try {
    if (words.size() != 5) throw InputError("This is a part of the judge. Run `judge serve`.");
    const practice::Workspace workspace(words[2]);
    Site site{kit::Kit(words[1], workspace.handouts_folder()), workspace};
    const std::string folder = site.workspace.root();
    serve(site, leading_integer(words[3]), [&](const std::string& url, int port) {
      write_output(
          json ? dump({{"url", url}, {"port", port}, {"workspace", folder}}) + "\n"
               : fmt::format("Open {}\nYour code is saved in {}\nAnyone on this machine who "
                             "has the address can run code as you. Ctrl-C stops it.\n",
                             url, printable(folder)));
    });
    return judge::status::done;
  } catch (const std::exception& error) {
    return report_failure(error, json, [](std::string_view text) {
      std::fprintf(stderr, "%s\n", printable(text).c_str());
    });
  }
}

}  // namespace
}  // namespace judge::web

int main(int count, char** words) {
  judge::prepare_program();
  judge::sandbox::catch_interrupts();
  return judge::web::serve_reporting_errors({words, words + count});
}

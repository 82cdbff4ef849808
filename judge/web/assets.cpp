#include "web/assets.hpp"

#include "base/files.hpp"
#include "web/embedded_codemirror.hpp"
#include "web/embedded_page.hpp"

namespace judge::web {
namespace {

std::map<std::string, std::string> gather_assets() {
  std::map<std::string, std::string> texts;
  for (const EmbeddedFile& file : embedded_page())
    texts[fs::path(file.path).filename()] = file.text;
  for (const EmbeddedFile& file : embedded_codemirror()) {
    texts["codemirror" + fs::path(file.path).extension().string()].append(file.text) += '\n';
  }
  return texts;
}

}  // namespace

std::optional<Reply> asset(const std::string& name) {
  static const std::map<std::string, std::string> texts = gather_assets();
  static const std::map<std::string, std::string> types{{".html", "text/html"},
                                                        {".css", "text/css"},
                                                        {".js", "text/javascript"},
                                                        {".svg", "image/svg+xml"}};
  const auto found = texts.find(name.empty() ? "index.html" : name);
  if (found == texts.end()) return std::nullopt;
  return Reply{.type = types.at(fs::path(found->first).extension()) + "; charset=utf-8",
               .body = found->second};
}

}  // namespace judge::web

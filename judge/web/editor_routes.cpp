#include <climits>

#include "base/error.hpp"
#include "base/text.hpp"
#include "practice/solution_file.hpp"
#include "web/api.hpp"

namespace judge::web {
namespace {

using practice::SolutionFile;

Reply get_file(const Call& call) {
  const auto [text, version] = SolutionFile(call.site.workspace, call.problem()).read();
  return json_reply({{"text", text}, {"version", version}});
}

Reply post_save(const Call& call) {
  const SolutionFile file(call.site.workspace, call.problem());
  if (const auto version = file.save(call.text("text"), call.text("base"))) {
    return json_reply({{"version", *version}});
  }
  return error_reply(http_status::conflict,
                     "The file has changed since that version, so it is left as it is.");
}

Reply post_overwrite(const Call& call) {
  return json_reply(
      {{"version",
        SolutionFile(call.site.workspace, call.problem()).overwrite(call.text("text"))}});
}

Reply post_keep(const Call& call) {
  SolutionFile(call.site.workspace, call.problem()).keep(call.text("text"));
  return json_reply(Json::object());
}

Reply get_history(const Call& call) {
  Json rows = Json::array();
  for (const practice::Attempt& attempt :
       call.site.workspace.history().attempts(call.problem().slug, LLONG_MAX)) {
    rows.push_back({{"number", attempt.number},
                    {"at", attempt.at},
                    {"kind", attempt.kind},
                    {"verdict", attempt.verdict},
                    {"passed", attempt.passed},
                    {"total", attempt.total},
                    {"time_ms", attempt.time_ms}});
  }
  return json_reply({{"attempts", rows}});
}

Reply get_attempt(const Call& call) {
  const auto source = call.site.workspace.history().source(
      call.problem().slug, leading_integer(call.detail).value_or(0));
  if (!source) throw InputError("There is no such attempt. The history lists them.");
  return json_reply({{"source", decode_text(*source).value_or(*source)}});
}

}  // namespace

std::vector<Route> editor_routes() {
  return {{"GET", "file", get_file},
          {"POST", "save", post_save},
          {"POST", "overwrite", post_overwrite},
          {"POST", "keep", post_keep},
          {"GET", "history", get_history},
          {"GET", "attempt", get_attempt}};
}

}  // namespace judge::web

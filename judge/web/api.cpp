#include "web/api.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "practice/solution_file.hpp"
#include "web/assets.hpp"

namespace judge::web {
namespace {

Json parse_fields(std::string_view body) {
  const auto refuse_nesting = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth > 1) throw InputError("The fields of a request are texts, not lists or objects.");
    return true;
  };
  Json fields = Json::parse(body.empty() ? "{}" : body, refuse_nesting, false);
  if (!fields.is_object()) throw InputError("The body of a request must be one JSON object.");
  return fields;
}

std::optional<Reply> call_api(Site& site, const Request& request) {
  std::vector<std::string_view> parts = split(request.path, '/');
  if (parts.size() < 2 || parts.size() > 4 || parts[0] != "api") return std::nullopt;
  parts.resize(4);
  for (const auto& routes : {course_routes(), editor_routes(), judging_routes(), trace_routes()}) {
    for (const Route& route : routes) {
      if (route.method != request.method || route.action != parts[1]) continue;
      return route.handle(
          {site, std::string(parts[2]), std::string(parts[3]), parse_fields(request.body)});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> Call::optional_text(const std::string& field) const {
  if (!fields.contains(field) || fields[field].is_null()) return std::nullopt;
  return text(field);
}

std::string Call::text(const std::string& field) const {
  if (!fields.contains(field) || !fields[field].is_string()) {
    throw InputError(fmt::format("The request needs the field \"{}\", as a text.", field));
  }
  return fields[field];
}

source::Source Call::source(const kit::Problem& its_problem) const {
  const std::string code = text("source");
  practice::require_source_text(code);
  if (trim(code).empty()) throw InputError("The editor is empty. Write your solution in it.");
  return {site.workspace.solution_path(its_problem).filename(), decode_text(code).value_or(code)};
}

Reply json_reply(const Json& json, int status) {
  return {.status = status, .body = dump(json)};
}

Reply error_reply(int status, std::string_view text) {
  return json_reply({{"error", text}}, status);
}

Reply answer(Site& site, const Request& request) {
  try {
    if (auto reply = call_api(site, request)) return std::move(*reply);
    if (auto reply = asset(request.path); reply && request.method != "POST") return *reply;
    return error_reply(http_status::not_found, "The judge has nothing at this address.");
  } catch (const InputError& error) {
    return error_reply(http_status::bad_request, error.what());
  } catch (const std::exception& error) {
    return error_reply(http_status::fault, error.what());
  }
}

}  // namespace judge::web
